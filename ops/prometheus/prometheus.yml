global:
  scrape_interval: 5s
  evaluation_interval: 5s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: hellowin
    authorization: { credentials_file: /run/secrets/metrics_token }
    static_configs:
      - targets: ["web:8080", "ticker:8080", "standby:8080"]
    dns_sd_configs:
      - { names: [worker], type: A, port: 8080, refresh_interval: 5s }
