# echo "POSTGRES_PASSWORD=$(openssl rand -hex 24)" > .env && docker compose up
name: armybuilder

x-app: &app
  build: .
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://armybuilder@postgres/armybuilder
    PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    REDIS_URL: redis://redis
    ALLOWED_HOSTS: ${ALLOWED_HOSTS:-}
    ARMYBUILDER_HTTPS: ${ARMYBUILDER_HTTPS:-false}
    EMAIL_URL: ${EMAIL_URL:-consolemail://}
    EMAIL_FROM: ${EMAIL_FROM:-armybuilder@localhost}
    WEB_CONCURRENCY: ${WEB_CONCURRENCY:-2}
  volumes:
    - home:/data # the generated secret key, and uploads on their way to the worker

services:
  web:
    <<: *app
    ports:
      - ${ARMYBUILDER_ADDRESS:-127.0.0.1}:${PORT:-8000}:8000
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_healthy}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz')"]
      interval: 10s
      start_period: 3m # a new release indexes the installed data again before it serves

  worker:
    <<: *app
    command: celery --app armybuilder worker --concurrency 2
    depends_on:
      web: {condition: service_healthy} # so that the migrations have run

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: armybuilder
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username armybuilder
      interval: 5s

  redis:
    image: redis:7
    restart: unless-stopped
    command: redis-server --appendonly yes
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping
      interval: 5s

volumes:
  home:
  postgres:
  redis:
