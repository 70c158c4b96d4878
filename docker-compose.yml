name: mailwarden

x-image: &image
  build: .
  init: true
  cap_drop: [ALL]
  security_opt: [no-new-privileges:true]

x-server: &server
  <<: *image
  restart: unless-stopped
  stop_grace_period: 30s
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:8080/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"
    interval: 10s
    # A migration of a large log takes minutes. The first success ends this period.
    start_period: 30m

services:
  gateway:
    <<: *server
    extends: { file: deploy/settings.yml, service: gateway }
    command: [gateway, --host, 0.0.0.0, --port, "8080"]
    environment:
      API_URL: http://service:8080
      METRICS_HOST: 0.0.0.0
    ports:
      - ${MAILWARDEN_LISTEN:-127.0.0.1:8080}:8080
    networks: [front]
    depends_on:
      service: { condition: service_healthy }

  service:
    <<: *server
    extends: { file: deploy/settings.yml, service: service }
    command: [service, --host, 0.0.0.0, --port, "8080", --data, /data]
    environment:
      DATABASE_URL: postgres://mailwarden@postgres/mailwarden
      DATABASE_PASSWORD_FILE: /postgres-secret/password
      MAILWARDEN_SECRET_FILE: /data/secret
      METRICS_HOST: 0.0.0.0
    volumes: [data:/data, postgres-secret:/postgres-secret:ro]
    networks: [front, back, engines]
    depends_on:
      postgres: { condition: service_healthy }
      # Mail that an engine misses would reach its mailbox unscanned until the engine is back.
      clamav: { condition: service_healthy, required: false }
      rspamd: { condition: service_healthy, required: false }

  # Makes up the secrets that .env does not give, and ends.
  create-secrets:
    <<: *image
    entrypoint: [node, create-secrets.js]
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
      POSTGRES_PASSWORD_FILE: /postgres-secret/password
      MAILWARDEN_SECRET: ${MAILWARDEN_SECRET:-}
      MAILWARDEN_SECRET_FILE: /data/secret
    volumes: [data:/data, postgres-secret:/postgres-secret]
    network_mode: none

  postgres:
    image: postgres:17
    restart: unless-stopped
    shm_size: 256mb
    environment:
      POSTGRES_USER: mailwarden
      POSTGRES_PASSWORD_FILE: /postgres-secret/password
    volumes: [postgres:/var/lib/postgresql/data, postgres-secret:/postgres-secret:ro]
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, mailwarden]
      interval: 5s
      start_period: 1m
    depends_on:
      create-secrets: { condition: service_completed_successfully }

  clamav:
    profiles: [clamav]
    # Of ClamAV's two images, this one is built for ARM too.
    image: clamav/clamav-debian:stable
    restart: unless-stopped
    environment:
      CLAMD_CONF_AlertExceedsMax: "yes"
      CLAMD_CONF_StreamMaxLength: 64M
      # Looks for new signatures every two hours. The image's own default is once a day.
      FRESHCLAM_CHECKS: "12"
    volumes: [clamav:/var/lib/clamav]
    networks: [engines, signatures]
    healthcheck:
      test: [CMD, clamdcheck.sh]
      interval: 10s
      start_period: 10m

  rspamd:
    profiles: [rspamd]
    image: rspamd/rspamd:latest
    restart: unless-stopped
    volumes: [rspamd:/var/lib/rspamd, ./deploy/rspamd:/etc/rspamd/local.d:ro]
    # No way out: it would send the domains and hashes of your mail to outside lists.
    networks: [engines]
    healthcheck:
      test: [CMD, bash, -c, "exec 3<>/dev/tcp/127.0.0.1/11333"]
      interval: 10s
      start_period: 2m

networks:
  front:
  back:
    internal: true
  engines:
    internal: true
  # ClamAV's way out, to its updates.
  signatures:

volumes:
  data:
  postgres:
  postgres-secret:
  clamav:
  rspamd:
