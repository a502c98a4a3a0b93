apiVersion: v1
kind: Service
metadata:
  name: fray-nats
spec:
  clusterIP: None
  # The servers must find each other before any of them can be ready.
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: fray-nats}
  ports:
    - {name: client, port: 4222}
    - {name: cluster, port: 6222}
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: fray-nats
spec:
  serviceName: fray-nats
  replicas: 3
  podManagementPolicy: Parallel
  minReadySeconds: 10
  selector:
    matchLabels: {app.kubernetes.io/name: fray-nats}
  template:
    metadata:
      labels: {app.kubernetes.io/name: fray-nats}
    spec:
      terminationGracePeriodSeconds: 40
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 65532
        runAsGroup: 65532
        fsGroup: 65532
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      affinity:
        podAntiAffinity:
          # Two servers on one machine would take the quorum down with it.
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: kubernetes.io/hostname
              labelSelector:
                matchLabels: {app.kubernetes.io/name: fray-nats}
          preferredDuringSchedulingIgnoredDuringExecution:
            - weight: 100
              podAffinityTerm:
                topologyKey: topology.kubernetes.io/zone
                labelSelector:
                  matchLabels: {app.kubernetes.io/name: fray-nats}
      containers:
        - name: nats
          image: nats:2.15.3-alpine
          command: [nats-server, -c, /etc/nats/nats.conf]
          env:
            # Key by key, so that a missing one stops the pod. With envFrom, the
            # text "$(NODE_PASSWORD)" would become the password.
            - {name: ROUTE_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: ROUTE_PASSWORD}}}
            - {name: NODE_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: NODE_PASSWORD}}}
            - {name: GATEWAY_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: GATEWAY_PASSWORD}}}
            - {name: HOST_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: HOST_PASSWORD}}}
            - {name: NARRATOR_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: NARRATOR_PASSWORD}}}
            - {name: ADMIN_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: ADMIN_PASSWORD}}}
            - {name: SYSTEM_PASSWORD, valueFrom: {secretKeyRef: {name: fray, key: SYSTEM_PASSWORD}}}
            - {name: POD_NAME, valueFrom: {fieldRef: {fieldPath: metadata.name}}}
            # The inner quotes are for NATS, which parses each value.
            - {name: NATS_NAME, value: "'$(POD_NAME)'"}
            - {name: NATS_LISTEN, value: "'0.0.0.0:4222'"}
            - {name: NATS_CLUSTER_LISTEN, value: "'0.0.0.0:6222'"}
            - {name: NATS_MONITOR_LISTEN, value: "'0.0.0.0:8222'"}
            - {name: NATS_STORE_DIR, value: "'/data'"}
            - name: NATS_ROUTES
              value: >-
                ['nats://route:$(ROUTE_PASSWORD)@fray-nats-0.fray-nats:6222',
                'nats://route:$(ROUTE_PASSWORD)@fray-nats-1.fray-nats:6222',
                'nats://route:$(ROUTE_PASSWORD)@fray-nats-2.fray-nats:6222']
            - {name: NATS_ROUTE_PASSWORD, value: "'$(ROUTE_PASSWORD)'"}
            - {name: NATS_NODE_PASSWORD, value: "'$(NODE_PASSWORD)'"}
            - {name: NATS_GATEWAY_PASSWORD, value: "'$(GATEWAY_PASSWORD)'"}
            - {name: NATS_HOST_PASSWORD, value: "'$(HOST_PASSWORD)'"}
            - {name: NATS_NARRATOR_PASSWORD, value: "'$(NARRATOR_PASSWORD)'"}
            - {name: NATS_ADMIN_PASSWORD, value: "'$(ADMIN_PASSWORD)'"}
            - {name: NATS_SYSTEM_PASSWORD, value: "'$(SYSTEM_PASSWORD)'"}
          ports:
            - {name: client, containerPort: 4222}
            - {name: cluster, containerPort: 6222}
            - {name: monitor, containerPort: 8222}
          startupProbe:
            httpGet: {port: monitor, path: "/healthz?js-enabled-only=true"}
            periodSeconds: 5
            failureThreshold: 120
          # A restart does not mend a lost quorum, so liveness does not ask for one.
          livenessProbe:
            httpGet: {port: monitor, path: "/healthz?js-enabled-only=true"}
            timeoutSeconds: 5
          # Ready means caught up, so a rollout never has two replicas behind.
          readinessProbe:
            httpGet: {port: monitor, path: /healthz}
            periodSeconds: 5
            timeoutSeconds: 4
          lifecycle:
            preStop:
              # Once in lame duck mode, NATS ignores the SIGTERM that follows.
              exec: {command: [sh, -c, "kill -USR2 1 && sleep 1"]}
          resources:
            requests: {cpu: 500m, memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: config, mountPath: /etc/nats, readOnly: true}
            - {name: data, mountPath: /data}
      volumes:
        - {name: config, configMap: {name: fray-nats}}
  volumeClaimTemplates:
    - metadata:
        name: data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 20Gi}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: fray-nats
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {app.kubernetes.io/name: fray-nats}
