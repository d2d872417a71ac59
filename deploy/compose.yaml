name: sickbay

x-hardened: &hardened
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 25s
  logging:
    driver: local # It rotates the logs.

x-replica: &replica
  <<: *hardened
  build: ..
  mem_limit: ${SICKBAY_WORKERS:-1}g # A worker needs 512 MiB, but Compose cannot multiply.
  environment:
    SICKBAY_WORKERS: ${SICKBAY_WORKERS:-1}
    SICKBAY_CORS_ORIGINS: ${SICKBAY_CORS_ORIGINS:-*}
    SICKBAY_REQUEST_TIMEOUT: ${SICKBAY_REQUEST_TIMEOUT:-}
    SICKBAY_PUBLIC_URL: ${SICKBAY_PUBLIC_URL:-}
    SICKBAY_NOTICE: ${SICKBAY_NOTICE:-}

services:
  replica-1: *replica
  replica-2: *replica
  nginx:
    <<: *hardened
    image: nginxinc/nginx-unprivileged:stable-alpine
    ports: ["${SICKBAY_PUBLISH:-127.0.0.1:8080}:8080"]
    volumes:
      - ./nginx.conf:/etc/nginx/nginx.conf:ro
      - /tmp # On disk, not in memory: nginx keeps slow clients' bodies and answers here.
    # nginx looks the replicas up when it starts, so it restarts when they are made anew.
    depends_on:
      replica-1: { condition: service_healthy, restart: true }
      replica-2: { condition: service_healthy, restart: true }
