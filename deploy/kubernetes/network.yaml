# A pod that a policy selects takes no connection but those listed.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: fray-nats
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: fray-nats}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: cluster}]
      from:
        - podSelector:
            matchLabels: {app.kubernetes.io/name: fray-nats}
    - ports: [{port: client}]
      from:
        - podSelector:
            matchExpressions:
              - {key: app.kubernetes.io/name, operator: In, values: [fray-node, fray-gateway]}
        # A back end, a narrator or a backup job in this namespace.
        - podSelector:
            matchLabels: {fray/nats-client: "true"}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: fray-gateway
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: fray-gateway}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: http}]
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: fray-metrics
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/name, operator: In, values: [fray-node, fray-gateway]}
  policyTypes: [Ingress]
  ingress:
    - ports: [{port: admin}]
      from:
        - namespaceSelector:
            matchLabels: {fray/metrics-client: "true"}
