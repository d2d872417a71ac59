apiVersion: v1
kind: Service
metadata:
  name: sickbay
spec:
  selector: { app.kubernetes.io/name: sickbay }
  ports:
    - { name: http, port: 80, targetPort: http }
