# Two workers, PostgreSQL and Redis. Put POSTGRES_PASSWORD (letters and digits) in .env, then: docker compose up -d
services:
  canfield:
    build: .
    command: ["serve", "--workers", "${CANFIELD_WORKERS:-2}"]
    environment:
      DATABASE_URL: postgres://canfield:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/canfield
      REDIS_URL: redis://redis:6379/0
      # Links and QR codes use this address. Without it they would name the container's own.
      CANFIELD_PUBLIC_URL: ${CANFIELD_PUBLIC_URL:-http://localhost:8000}
      # These come from .env or the shell. An empty one has its usual default.
      SECRET_KEY: ${SECRET_KEY:-}
      CANFIELD_HTTPS: ${CANFIELD_HTTPS:-}
      CANFIELD_PRIVATE: ${CANFIELD_PRIVATE:-}
      CANFIELD_HSTS_DAYS: ${CANFIELD_HSTS_DAYS:-}
      CANFIELD_TRUSTED_PROXIES: ${CANFIELD_TRUSTED_PROXIES:-}
      CANFIELD_ALLOWED_HOSTS: ${CANFIELD_ALLOWED_HOSTS:-}
      CANFIELD_SOLVER_WORKERS: ${CANFIELD_SOLVER_WORKERS:-}
      CANFIELD_RATE_LIMITS: ${CANFIELD_RATE_LIMITS:-}
      CANFIELD_METRICS_TOKEN: ${CANFIELD_METRICS_TOKEN:-}
      CANFIELD_LOG_FORMAT: ${CANFIELD_LOG_FORMAT:-}
      CANFIELD_ACCESS_LOG: ${CANFIELD_ACCESS_LOG:-}
      CANFIELD_LOG_ADDRESSES: ${CANFIELD_LOG_ADDRESSES:-}
      CANFIELD_OPERATOR_NAME: ${CANFIELD_OPERATOR_NAME:-}
      CANFIELD_OPERATOR_CONTACT: ${CANFIELD_OPERATOR_CONTACT:-}
    ports:
      - "${CANFIELD_PUBLISH:-127.0.0.1:8000}:8000"
    volumes:
      - data:/data
    depends_on:
      postgres:
        condition: service_healthy
      redis:
        condition: service_started
    init: true
    stop_grace_period: 25s
    restart: unless-stopped

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: canfield
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "canfield"]
      interval: 2s
      retries: 30
    restart: unless-stopped

  redis:
    image: redis:7
    command: ["redis-server", "--save", ""] # it holds nothing that needs keeping
    restart: unless-stopped

volumes:
  data:
  postgres:
