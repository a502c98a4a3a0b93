# Three NATS servers, three nodes and two gateways on one machine.
# It has no default secrets: docs/deploying.md says how to make them.
name: fray

x-container: &container
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  networks: [backend]

x-nats: &nats
  <<: *container
  image: nats:2.15.3-alpine
  command: [nats-server, -c, /etc/nats/nats.conf]
  stop_signal: SIGUSR2 # lame duck mode
  stop_grace_period: 40s
  healthcheck:
    test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
    interval: 5s
    timeout: 4s
    start_period: 2m

# The inner quotes are for NATS, which parses each value.
x-nats-environment: &nats-environment
  NATS_LISTEN: "'0.0.0.0:4222'"
  NATS_CLUSTER_LISTEN: "'0.0.0.0:6222'"
  NATS_MONITOR_LISTEN: "'127.0.0.1:8222'"
  NATS_STORE_DIR: "'/data'"
  NATS_ROUTES: >-
    ['nats://route:${ROUTE_PASSWORD:?}@nats-1:6222',
    'nats://route:${ROUTE_PASSWORD:?}@nats-2:6222',
    'nats://route:${ROUTE_PASSWORD:?}@nats-3:6222']
  NATS_ROUTE_PASSWORD: "'${ROUTE_PASSWORD:?}'"
  NATS_NODE_PASSWORD: "'${NODE_PASSWORD:?}'"
  NATS_GATEWAY_PASSWORD: "'${GATEWAY_PASSWORD:?}'"
  NATS_HOST_PASSWORD: "'${HOST_PASSWORD:?}'"
  NATS_NARRATOR_PASSWORD: "'${NARRATOR_PASSWORD:?}'"
  NATS_ADMIN_PASSWORD: "'${ADMIN_PASSWORD:?}'"
  NATS_SYSTEM_PASSWORD: "'${SYSTEM_PASSWORD:?}'"

x-fray: &fray
  <<: *container
  build: {context: ., dockerfile: deploy/Dockerfile, args: {VERSION: "${FRAY_VERSION:-}"}}
  stop_grace_period: 20s
  depends_on:
    nats-1: {condition: service_healthy}
    nats-2: {condition: service_healthy}
    nats-3: {condition: service_healthy}
  healthcheck:
    test: [CMD, combatctl, probe, "http://127.0.0.1:9090/readyz"]
    interval: 5s
    timeout: 4s
    start_period: 1m

x-fray-environment: &fray-environment
  FRAY_NATS: nats://nats-1:4222,nats://nats-2:4222,nats://nats-3:4222
  FRAY_ADMIN_LISTEN: 0.0.0.0:9090

x-node: &node
  <<: *fray
  command: [combatd]
  environment:
    <<: *fray-environment
    FRAY_NATS_USER: node
    FRAY_NATS_PASSWORD: ${NODE_PASSWORD:?}
    FRAY_REPLICAS: "3"

x-gateway: &gateway
  <<: *fray
  command: [gateway]
  networks: [backend, edge]
  environment:
    <<: *fray-environment
    FRAY_NATS_USER: gateway
    FRAY_NATS_PASSWORD: ${GATEWAY_PASSWORD:?}
    FRAY_LISTEN: 0.0.0.0:8080
    FRAY_JWT_SECRET: ${FRAY_JWT_SECRET:?}
    # Optional: see docs/tokens.md.
    FRAY_JWT_PREVIOUS_SECRETS: ${FRAY_JWT_PREVIOUS_SECRETS:-}
    FRAY_JWKS_URL: ${FRAY_JWKS_URL:-}
    FRAY_JWKS_ISSUER: ${FRAY_JWKS_ISSUER:-}
    FRAY_JWKS_AUDIENCE: ${FRAY_JWKS_AUDIENCE:-}
    FRAY_ORIGINS: ${FRAY_ORIGINS:-}

services:
  nats-1:
    <<: *nats
    environment: {<<: *nats-environment, NATS_NAME: "'nats-1'"}
    volumes: ["./deploy/nats:/etc/nats:ro", "nats-1:/data"]
  nats-2:
    <<: *nats
    environment: {<<: *nats-environment, NATS_NAME: "'nats-2'"}
    volumes: ["./deploy/nats:/etc/nats:ro", "nats-2:/data"]
  nats-3:
    <<: *nats
    environment: {<<: *nats-environment, NATS_NAME: "'nats-3'"}
    volumes: ["./deploy/nats:/etc/nats:ro", "nats-3:/data"]
  node-1: *node
  node-2: *node
  node-3: *node
  gateway-1:
    <<: *gateway
    ports: ["${PUBLISH_ADDRESS:-127.0.0.1}:8080:8080"]
  gateway-2:
    <<: *gateway
    ports: ["${PUBLISH_ADDRESS:-127.0.0.1}:8081:8080"]

networks:
  backend: {internal: true}
  edge: {}

volumes:
  nats-1: {}
  nats-2: {}
  nats-3: {}
