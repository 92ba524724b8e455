# From the repository's root: docker build -f docker/Dockerfile -t gobblenet .
FROM docker.io/library/debian:trixie-slim AS build
WORKDIR /src
# In a layer of their own, so that an upgrade does not fetch the compilers again.
COPY run .
RUN ./run prepare && apt-get install -y -qq --no-install-recommends dpkg-dev emscripten file
COPY . .
RUN ./run package server

FROM docker.io/library/debian:trixie-slim
COPY --from=build /src/build/packages/gobblenet-server_*.deb /tmp/
# Any user may write to /data, so that the image runs under any UID. The server keeps its own secrets private.
RUN apt-get update -qq \
    && apt-get install -y -qq --no-install-recommends /tmp/gobblenet-server_*.deb \
    && apt-get clean \
    && rm -rf /var/lib/apt/lists/* /tmp/*.deb \
    && install -d -m 1777 /data \
    && gobblenet-server --version && gobblenet-ctl --version && gobblenet-bot --version
ENV GOBBLENET_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 19800/udp 19800/tcp
HEALTHCHECK --interval=30s --timeout=5s --start-period=5s CMD ["gobblenet-ctl", "health"]
ENTRYPOINT ["gobblenet-server"]
