# A server on a published port, for the internet. LAN discovery does not see it.
#   docker compose -f docker/compose.yaml up -d
name: gobblenet
services:
  server:
    image: gobblenet
    container_name: gobblenet
    build:
      context: ..
      dockerfile: docker/Dockerfile
    ports:
      - "${GOBBLENET_PORT:-19800}:${GOBBLENET_PORT:-19800}/udp"
      - "${GOBBLENET_PORT:-19800}:${GOBBLENET_PORT:-19800}/tcp"
    # Any setting of docker/server.toml, one a line, such as GOBBLENET_NAME=... Raw keeps a $ or a # as it stands.
    env_file:
      - { path: .env, required: false, format: raw }
    # These may also come from your shell. What Compose puts in for a variable is its own reading of .env, so it goes
    # under a name that counts only when the file has none.
    environment:
      - GOBBLENET_PORT=${GOBBLENET_PORT:-}
      - GOBBLENET_FALLBACK_NAME=${GOBBLENET_NAME:-}
      - GOBBLENET_FALLBACK_PASSWORD${GOBBLENET_PASSWORD+=}${GOBBLENET_PASSWORD-}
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
