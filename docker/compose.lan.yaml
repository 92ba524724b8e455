# A server on the host's own network, so that LAN discovery finds it. Linux only.
#   docker compose -f docker/compose.lan.yaml up -d
name: gobblenet
services:
  server:
    extends: { file: compose.yaml, service: server }
    network_mode: host
    ports: !reset []
volumes:
  data:
