# Servers of one room each, ready to be allocated. Push the image to your registry and name it below.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: gobblenet
spec:
  replicas: 2
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 19800
          protocol: TCPUDP
      health:
        initialDelaySeconds: 5
        periodSeconds: 5
        failureThreshold: 3
      template:
        spec:
          containers:
            - name: server
              image: registry.example.org/gobblenet:0.3.0
              env:
                - { name: GOBBLENET_MAX_ROOMS, value: "1" }
                - { name: GOBBLENET_LOG_FORMAT, value: json }
                - { name: GOBBLENET_REPLAY_SPACE, value: "0" }
              resources:
                requests: { cpu: 50m, memory: 32Mi }
                limits: { memory: 128Mi }
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: data, mountPath: /data }
                - { name: key, mountPath: /data/server.key, subPath: server.key, readOnly: true }
          volumes:
            - name: data
              emptyDir: {}
            # One identity for the whole fleet; docs/operators/agones.md makes the Secret.
            - name: key
              secret: { secretName: gobblenet-key }
