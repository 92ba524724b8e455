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
      - "19800:19800/udp"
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
