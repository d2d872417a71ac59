apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: sickbay
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app.kubernetes.io/name: sickbay }
