policy:
  max-destroy: 0
environments:
  - name: network
    working-directory: envs/network
  - name: app
    working-directory: envs/app
