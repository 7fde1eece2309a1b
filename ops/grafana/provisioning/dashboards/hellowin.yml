apiVersion: 1
providers:
  - name: hellowin
    type: file
    disableDeletion: true
    options: { path: /etc/grafana/dashboards }
