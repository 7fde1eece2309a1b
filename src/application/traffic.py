"""The traffic budget: what a phone may be sent, and how long news may wait so that it fits."""

BYTES_PER_S, MOST_DEBT = 6950, 8500  # 78,000 in any 10 s, of a phone's 80,000
MOST_OWN_BYTES_PER_S = 1000  # as much as a person's play earns; a script that asks for more must not slow the room
LEAST_REPEATED_BYTES = 80  # a frame's wrapper and one small counter
SNAPSHOT_BYTES = 6000  # more is a snapshot or a catching up, which no waiting would have made smaller
MOST_STORY_BYTES = 100_000  # past this a snapshot is the cheaper way to catch up

LONGEST_HOLD_S = 0.5  # of news that waits for more to share its frame
PERIOD_S_PER_SOCKET, LONGEST_PERIOD_S = 0.00004, 0.125  # of one pass over every socket
