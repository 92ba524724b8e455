# A server on the host's own network, so that LAN discovery finds it. Linux only.
#   docker compose -f docker/compose.lan.yaml up -d
name: gobblenet
services:
  server:
    image: gobblenet
    build:
      context: ..
      dockerfile: docker/Dockerfile
    network_mode: host
    environment:
      # Taken from your shell or from docker/.env. docker/server.toml lists the other settings.
      GOBBLENET_NAME: ${GOBBLENET_NAME:-}
      GOBBLENET_PASSWORD: ${GOBBLENET_PASSWORD:-}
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
