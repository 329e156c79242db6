policy:
  max-destroy: 0
environments:
  - name: staging
    working-directory: envs/staging
  - name: prod
    working-directory: envs/prod
