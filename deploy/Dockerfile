# One image with combatd, gateway and combatctl. From the repository's root:
#
#   docker build -f deploy/Dockerfile -t fray --build-arg VERSION=$(git describe --tags --always --dirty) .

FROM --platform=$BUILDPLATFORM golang:1.26 AS build
WORKDIR /src
COPY go.mod go.sum ./
RUN go mod download
COPY . .
# What --version prints. The build has no .git to tell it.
ARG TARGETOS TARGETARCH VERSION
RUN CGO_ENABLED=0 GOOS=$TARGETOS GOARCH=$TARGETARCH go build -trimpath -buildvcs=false -ldflags="-s -w -X github.com/frayserver/fray/internal/version.release=$VERSION" -o out/ ./cmd/...

FROM scratch
# For a NATS server whose certificate comes from a public authority.
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /src/LICENSE /src/NOTICE /usr/share/doc/fray/
COPY --from=build /src/out/ /usr/local/bin/
ENV PATH=/usr/local/bin
# A number, so that Kubernetes can tell that it is not root.
USER 65532:65532
CMD ["combatd"]
