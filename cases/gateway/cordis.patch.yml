- insert:
    - id: gateway
      name: dsh-plugin-gateway
- id: agent-default-model
  config: { provider: gateway, model: small }
