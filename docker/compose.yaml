# A server on a published port, for the internet. LAN discovery does not see it.
#   docker compose -f docker/compose.yaml up -d
name: gobblenet
services:
  server:
    image: gobblenet
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - "${GOBBLENET_PORT:-19800}:${GOBBLENET_PORT:-19800}/udp"
    # Any setting of docker/server.toml, one a line, such as GOBBLENET_PASSWORD=...
    env_file:
      - { path: .env, required: false }
    # These may also come from your shell.
    environment:
      GOBBLENET_NAME: ${GOBBLENET_NAME:-}
      GOBBLENET_PASSWORD: ${GOBBLENET_PASSWORD:-}
      GOBBLENET_PORT: ${GOBBLENET_PORT:-}
    volumes:
      - data:/data
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging:
      driver: local
volumes:
  data:
