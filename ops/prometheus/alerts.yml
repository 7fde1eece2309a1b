# docs/operators/monitoring.md says what to do about each.
groups:
  - name: hellowin
    rules:
      - alert: NoLeader
        expr: absent(hellowin_leader == 1) or sum(rate(hellowin_leader_beats_total[20s])) == 0
        for: 10s
        labels: { severity: page }
        annotations: { summary: "No ticker leads, so the room stands still." }

      - alert: NoWorker
        expr: absent(hellowin_processes{role=~"worker|all"} > 0)
        for: 30s
        labels: { severity: page }
        annotations: { summary: "No worker runs, so no room can move on." }

      - alert: TransitionStuck
        expr: max(hellowin_transition_wait_seconds) > 5
        for: 5s
        labels: { severity: page }
        annotations: { summary: "A transition is due and no worker carries it out." }

      - alert: QueueBacklog
        expr: max(hellowin_queue_depth) > 100
        for: 15s
        labels: { severity: page }
        annotations: { summary: "The ticker is falling behind the crowd." }

      - alert: SlowClicks
        expr: histogram_quantile(0.99, sum by (le) (rate(hellowin_click_to_frame_seconds_bucket[30s]))) > 0.5
        for: 30s
        labels: { severity: warn }
        annotations: { summary: "Clicks take over half a second to leave the server." }

      - alert: GardenBacklog
        expr: max(hellowin_garden_backlog) > 1000 or min(min_over_time(hellowin_garden_backlog[30s])) > 0 and sum(rate(hellowin_gardens_settled_total[30s]) or vector(0)) == 0
        for: 30s
        labels: { severity: warn }
        annotations: { summary: "Garden batches are not being settled." }

      - alert: ProcessDown
        expr: up{job="hellowin"} == 0
        for: 30s
        labels: { severity: warn }
        annotations: { summary: "A process does not answer its scrape." }
