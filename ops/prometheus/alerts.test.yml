# promtool test rules ops/prometheus/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 5s

tests:
  - name: a healthy evening with a failover raises nothing
    interval: 5s
    input_series:
      - { series: 'hellowin_leader{instance="ticker"}', values: 1x10 0x20 }
      - { series: 'hellowin_leader{instance="standby"}', values: 0x11 1x19 }
      - { series: 'hellowin_leader_beats_total{instance="ticker"}', values: 0+5x10 50x20 }
      - { series: 'hellowin_leader_beats_total{instance="standby"}', values: 0x11 5+5x19 }
      - { series: hellowin_transition_wait_seconds, values: 0x10 3 0x19 }
      - { series: hellowin_queue_depth, values: 1x10 400 1x19 }
      - { series: 'hellowin_processes{role="worker"}', values: 1x10 stale _ _ 1x17 }
      - { series: hellowin_garden_backlog, values: 40x30 }
      - { series: hellowin_gardens_settled_total, values: 0+200x30 }
      - { series: 'hellowin_click_to_frame_seconds_bucket{le="0.25"}', values: 0+500x30 }
      - { series: 'hellowin_click_to_frame_seconds_bucket{le="+Inf"}', values: 0+500x30 }
      - { series: 'up{job="hellowin"}', values: 1x10 0 0 1x18 }
    promql_expr_test:
      - { expr: 'count_over_time(ALERTS{alertstate="firing"}[150s])', eval_time: 150s, exp_samples: [] }

  - name: only a standby is left, and it cannot take the lease
    interval: 5s
    input_series:
      - { series: hellowin_leader, values: 0x12 }
    alert_rule_test:
      - &no-leader
        alertname: NoLeader
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: "No ticker leads, so the room stands still." }

  - name: a frozen ticker still claims to lead
    interval: 5s
    input_series:
      - { series: hellowin_leader, values: 1x12 }
      - { series: hellowin_leader_beats_total, values: 70x12 }
    alert_rule_test: [*no-leader]

  - name: every worker is gone
    interval: 5s
    input_series:
      - { series: hellowin_transition_wait_seconds, values: 0+5x12 }
      - { series: hellowin_garden_backlog, values: 3x12 }
      - { series: 'hellowin_processes{role="web"}', values: 2x12 }
    alert_rule_test:
      - alertname: NoWorker
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: "No worker runs, so no room can move on." }
      - alertname: TransitionStuck
        eval_time: 20s
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: "A transition is due and no worker carries it out." }
      - &garden-backlog
        alertname: GardenBacklog
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: warn }
            exp_annotations: { summary: "Garden batches are not being settled." }

  - name: the crowd is too large for the machine
    interval: 5s
    input_series:
      - { series: hellowin_queue_depth, values: 0+50x12 }
      - { series: hellowin_garden_backlog, values: 2000x12 }
      - { series: hellowin_gardens_settled_total, values: 0+200x12 }
      - { series: 'hellowin_click_to_frame_seconds_bucket{le="0.5"}', values: 0+400x12 }
      - { series: 'hellowin_click_to_frame_seconds_bucket{le="1.0"}', values: 0+500x12 }
      - { series: 'hellowin_click_to_frame_seconds_bucket{le="+Inf"}', values: 0+500x12 }
      - { series: 'up{job="hellowin"}', values: 0x12 }
    alert_rule_test:
      - *garden-backlog
      - alertname: QueueBacklog
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: page }
            exp_annotations: { summary: "The ticker is falling behind the crowd." }
      - alertname: SlowClicks
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: warn }
            exp_annotations: { summary: "Clicks take over half a second to leave the server." }
      - alertname: ProcessDown
        eval_time: 1m
        exp_alerts:
          - exp_labels: { severity: warn, job: hellowin }
            exp_annotations: { summary: "A process does not answer its scrape." }
