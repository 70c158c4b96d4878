name: mailwarden

x-mailwarden: &mailwarden
  build: .
  restart: unless-stopped
  init: true
  stop_grace_period: 30s
  healthcheck:
    test:
      - CMD
      - node
      - -e
      - "fetch('http://127.0.0.1:8080/readyz').then((reply) => process.exit(reply.ok ? 0 : 1))"
    interval: 10s
    start_period: 30s

services:
  gateway:
    <<: *mailwarden
    command: [gateway, --host, 0.0.0.0, --port, "8080"]
    environment:
      API_URL: http://service:8080
      PUBLIC_URL: ${PUBLIC_URL:-}
      FEATURE_FLAGS: ${FEATURE_FLAGS:-}
      TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      CLICKS_PER_MINUTE: ${CLICKS_PER_MINUTE:-}
      SECURITY_AWARENESS_URL: ${SECURITY_AWARENESS_URL:-}
    ports:
      - ${MAILWARDEN_LISTEN:-127.0.0.1:8080}:8080
    networks: [front]
    depends_on:
      service:
        condition: service_healthy

  service:
    <<: *mailwarden
    command: [service, --host, 0.0.0.0, --port, "8080", --data, /data]
    environment:
      DATABASE_URL: postgres://mailwarden@postgres/mailwarden
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, for example in .env}
      PUBLIC_URL: ${PUBLIC_URL:-}
      MAILWARDEN_SECRET: ${MAILWARDEN_SECRET:?Set MAILWARDEN_SECRET, for example in .env}
      CLAMD_URL: ${CLAMD_URL:-}
      RSPAMD_URL: ${RSPAMD_URL:-}
      MAILAUTH_DNS: ${MAILAUTH_DNS:-}
      MAX_FILE_MB: ${MAX_FILE_MB:-}
      AUTO_REMEDIATION_LIMIT: ${AUTO_REMEDIATION_LIMIT:-}
      REPORTED_EMAIL_DAYS: ${REPORTED_EMAIL_DAYS:-}
      SMTP_URL: ${SMTP_URL:-}
      SMTP_FROM: ${SMTP_FROM:-}
      GMAIL_POLL_SECONDS: ${GMAIL_POLL_SECONDS:-}
      GMAIL_QUOTA_PER_MINUTE: ${GMAIL_QUOTA_PER_MINUTE:-}
      GMAIL_QUOTA_COSTS: ${GMAIL_QUOTA_COSTS:-}
      MAILWARDEN_ADMIN_EMAIL: ${MAILWARDEN_ADMIN_EMAIL:-}
      MAILWARDEN_ADMIN_PASSWORD: ${MAILWARDEN_ADMIN_PASSWORD:-}
    volumes: [data:/data]
    networks: [front, back]
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: mailwarden
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD, for example in .env}
    volumes: [postgres:/var/lib/postgresql/data]
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, mailwarden]
      interval: 5s

networks:
  front:
  back:
    internal: true

volumes:
  data:
  postgres:
