apiVersion: v1
kind: Service
metadata:
  name: fray-gateway
spec:
  selector: {app.kubernetes.io/name: fray-gateway}
  ports:
    - {name: http, port: 8080, targetPort: http}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fray-gateway
spec:
  replicas: 2
  minReadySeconds: 2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: fray-gateway}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fray-gateway}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9090"}
    spec:
      terminationGracePeriodSeconds: 25
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: kubernetes.io/hostname
                labelSelector:
                  matchLabels: {app.kubernetes.io/name: fray-gateway}
      containers:
        - name: gateway
          image: fray
          command: [gateway]
          env:
            - name: FRAY_NATS
              value: nats://fray-nats-0.fray-nats:4222,nats://fray-nats-1.fray-nats:4222,nats://fray-nats-2.fray-nats:4222
            - {name: FRAY_NATS_USER, value: gateway}
            - {name: FRAY_NATS_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: GATEWAY_PASSWORD}}}
            - {name: FRAY_ADMIN_LISTEN, value: "0.0.0.0:9090"}
            - {name: FRAY_LISTEN, value: "0.0.0.0:8080"}
            - {name: FRAY_JWT_SECRET, valueFrom: {secretKeyRef: {name: fray, key: FRAY_JWT_SECRET}}}
            - {name: FRAY_JWT_PREVIOUS_SECRETS, valueFrom: {secretKeyRef: {name: fray, key: FRAY_JWT_PREVIOUS_SECRETS, optional: true}}}
            # The origins of the game's pages. See docs/tokens.md, also for a JWKS and the limits.
            - {name: FRAY_ORIGINS, value: ""}
          ports:
            - {name: http, containerPort: 8080}
            - {name: admin, containerPort: 9090}
          livenessProbe:
            httpGet: {port: admin, path: /healthz}
            timeoutSeconds: 3
          readinessProbe:
            httpGet: {port: http, path: /readyz}
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            preStop:
              # Serve on until the Service has stopped sending new connections here.
              sleep: {seconds: 5}
          resources:
            requests: {cpu: 250m, memory: 256Mi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: fray-gateway
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: fray-gateway}
