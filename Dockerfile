FROM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
ARG VERSION=dev
RUN make build VERSION="$VERSION" && mkdir /data

FROM gcr.io/distroless/static-debian12:nonroot
COPY --from=build /src/croupier /usr/local/bin/croupier
COPY --from=build --chown=65532:65532 /data /data
USER 65532:65532
ENV CROUPIER_DATA=/data
# An --env-file can replace CROUPIER_DATA. The data then stays here, unless the other folder is mounted too.
ENV CROUPIER_IMAGE_VOLUME=/data
VOLUME /data
# A published port cannot reach the container's own loopback, which is the default.
ENV CROUPIER_LISTEN=0.0.0.0:8480
EXPOSE 8480
HEALTHCHECK --interval=30s --timeout=10s --start-period=1m CMD ["croupier", "doctor", "--ready"]
ENTRYPOINT ["croupier"]
CMD ["serve"]
