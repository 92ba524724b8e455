# Takes a ready server, and prints where players connect:
#   kubectl create -f docker/agones/allocation.yaml -o jsonpath='{.status.address}:{.status.ports[0].port}'
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  selectors:
    - matchLabels:
        agones.dev/fleet: gobblenet
