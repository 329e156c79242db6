tofu-version: 1.11.5
policy:
  max-destroy: 0
environments:
  - name: staging
    working-directory: envs/staging
    policy: { max-destroy: 5 }
  - name: prod
    working-directory: envs/prod
