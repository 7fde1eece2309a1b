# See docs/operators/deploying.md. Only Caddy publishes ports.
name: hellowin

x-service: &service
  restart: unless-stopped
  logging: { driver: json-file, options: { max-size: 20m, max-file: "5" } }

x-hellowin: &hellowin
  <<: *service
  build: { context: .., dockerfile: ops/Dockerfile }
  init: true
  read_only: true
  tmpfs: [/tmp] # where a workbook of results is put together
  # Backups, and the time of the last write, by which whichever ticker leads next notices that Redis has gone back.
  volumes: ["data:/data"]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [front, store]
  env_file: [{ path: .env, required: false }]
  environment:
    HELLOWIN_REDIS_URL: redis://redis:6379/0
    HELLOWIN_MODERATOR_SECRET: ${HELLOWIN_MODERATOR_SECRET:?set it in ops/.env}
    HELLOWIN_METRICS_TOKEN: ${HELLOWIN_METRICS_TOKEN:?set it in ops/.env}
    HELLOWIN_PUBLIC_URL: https://${DOMAIN:?set it in ops/.env}
    HELLOWIN_LOG_FORMAT: json
    GRAFANA_ADMIN_PASSWORD: "" # the game has no use for this part of .env
  depends_on:
    redis: { condition: service_healthy }

x-many-sockets: &many-sockets
  nofile: { soft: 65536, hard: 65536 }

services:
  web:
    <<: *hellowin
    command: [web, --host, 0.0.0.0, --port, "8080", --socket-port, "8081", --workers, "${WEB_WORKERS:-2}"]
    ulimits: *many-sockets

  # Whichever of the two takes the lease first leads the first room. They share the other rooms.
  ticker: &ticker
    <<: *hellowin
    command: [ticker, --host, 0.0.0.0, --metrics-port, "8080"]
  standby: *ticker

  worker:
    <<: *hellowin
    command: [worker, --host, 0.0.0.0, --metrics-port, "8080"]
    deploy: { replicas: 2 }

  redis:
    <<: *service
    image: valkey/valkey:8.1-alpine
    # It takes no password, because only the game is on its network.
    command: [valkey-server, --protected-mode, "no", --appendonly, "yes", --appendfsync, everysec, --maxmemory-policy, noeviction]
    networks: [store]
    volumes: ["redis:/data"]
    healthcheck:
      test: [CMD-SHELL, valkey-cli ping | grep -q PONG]
      interval: 2s
      retries: 30

  prometheus:
    <<: *service
    image: prom/prometheus:v3.5.0
    networks: [front]
    secrets: [metrics_token]
    volumes: ["./prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]

  grafana:
    <<: *service
    image: grafana/grafana:12.1.0
    networks: [front]
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_ADMIN_PASSWORD:?set it in ops/.env}
      GF_AUTH_ANONYMOUS_ENABLED: ${GF_AUTH_ANONYMOUS_ENABLED:-false}
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_USERS_ALLOW_SIGN_UP: "false"
      GF_METRICS_ENABLED: "false" # Grafana's own, which it would serve to anyone
      GF_SNAPSHOTS_ENABLED: "false"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_SERVER_ROOT_URL: https://${DOMAIN:?set it in ops/.env}/grafana/
      GF_SERVER_SERVE_FROM_SUB_PATH: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/hellowin.json
    volumes:
      - ./grafana/provisioning:/etc/grafana/provisioning:ro
      - ./grafana/dashboards:/etc/grafana/dashboards:ro

  caddy:
    <<: *service
    image: caddy:2-alpine
    networks: [front]
    ports: ["80:80", "443:443"]
    environment:
      DOMAIN: ${DOMAIN:?set it in ops/.env}
    ulimits: *many-sockets
    volumes: ["./Caddyfile:/etc/caddy/Caddyfile:ro", "caddy:/data"]

networks:
  front: {}
  store: { internal: true }

secrets:
  metrics_token: { environment: HELLOWIN_METRICS_TOKEN }

volumes:
  redis: {}
  prometheus: {}
  caddy: {}
  data: {}
