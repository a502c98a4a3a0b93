# Nodes keep nothing on disk and are reached only through NATS, so they need no Service.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fray-node
spec:
  replicas: 3
  minReadySeconds: 2
  strategy:
    rollingUpdate: {maxSurge: 1, maxUnavailable: 0}
  selector:
    matchLabels: {app.kubernetes.io/name: fray-node}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fray-node}
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "9090"}
    spec:
      terminationGracePeriodSeconds: 20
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
                  matchLabels: {app.kubernetes.io/name: fray-node}
      containers:
        - name: node
          image: fray
          command: [combatd]
          env:
            - name: FRAY_NATS
              value: nats://fray-nats-0.fray-nats:4222,nats://fray-nats-1.fray-nats:4222,nats://fray-nats-2.fray-nats:4222
            - {name: FRAY_NATS_USER, value: node}
            - {name: FRAY_NATS_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: NODE_PASSWORD}}}
            - {name: FRAY_ADMIN_LISTEN, value: "0.0.0.0:9090"}
            - {name: FRAY_REPLICAS, value: "3"}
          ports:
            - {name: admin, containerPort: 9090}
          livenessProbe:
            httpGet: {port: admin, path: /healthz}
            timeoutSeconds: 3
          readinessProbe:
            httpGet: {port: admin, path: /readyz}
            periodSeconds: 5
            timeoutSeconds: 3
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
  name: fray-node
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/name: fray-node}
