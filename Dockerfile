FROM debian:12 AS build
WORKDIR /source
COPY . .
RUN ./dev package

# What deploy/build-tarball exports.
FROM scratch AS packages
COPY --from=build /source/build/dist/ /

FROM debian:12-slim
# A fixed id keeps a volume's owner right from one image to the next.
RUN --mount=from=packages,target=/packages \
    useradd --system --uid 999 --user-group --home-dir /var/lib/redherring redherring \
    && apt-get update \
    && DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends curl /packages/*.deb \
    && rm -rf /var/lib/apt/lists/*
USER 999
# Every command then finds /etc/redherring/config.yml and /var/lib/redherring/redherring.db.
ENV XDG_CONFIG_HOME=/etc XDG_DATA_HOME=/var/lib
VOLUME /var/lib/redherring
EXPOSE 8080
HEALTHCHECK CMD ["curl", "--fail", "--silent", "--noproxy", "*", "http://127.0.0.1:8080/healthz"]
ENTRYPOINT ["redherring"]
CMD ["serve", "--listen", "0.0.0.0:8080"]
