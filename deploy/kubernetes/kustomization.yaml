# Fray in one namespace. It needs a Secret named "fray", and an image that the
# cluster can pull: see docs/deploying.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources: [../nats, nats.yaml, node.yaml, gateway.yaml, network.yaml]
labels:
  - pairs: {app.kubernetes.io/part-of: fray}
    includeTemplates: true
images:
  - {name: fray, newName: fray, newTag: dev}
