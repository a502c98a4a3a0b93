# These files as a ConfigMap, for ../kubernetes. Its name ends in a hash of them,
# so a change restarts the servers, one at a time.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
configMapGenerator:
  - name: fray-nats
    files: [nats.conf, nats-tls.conf, routes.conf, users.conf]
