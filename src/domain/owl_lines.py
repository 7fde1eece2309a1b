"""How long each of the owl's lines takes, in ms. Their words are in the client's language files."""

LINE_MS = {
    "welcome": 6000,  # the bar opens: the server is dead, and the owl has a plan
    "bar-ready": 4000,
    "day": 5000,
    "sunset": 5000,
    "night": 5000,
    "last-pumpkin": 3000,  # about whoever finished it
    "bonfire-open": 4000,
    "bonfire-done": 3000,
    "scene-ready": 3000,
    "circle": 5000,
    "circle-done": 3000,
    "dice": 5000,
    "dice-won": 4000,  # about the winner
    "owl-miss": 2500,
    "owl-won": 4000,
    "rising": 9000,
    "twist": 9000,
    "reveal": 12000,
    "cursed": 6000,
    "cursed-done": 4000,
    "riddle": 6000,
    "first-blade": 4000,  # about whoever found the word
    "dawn": 9000,
    "eased": 3000,  # the autopilot has lowered the goal
    # The rest are for the moderator to choose.
    "cheer": 3000,
    "hurry": 3000,
    "hush": 3000,
    "thanks": 4000,
}
