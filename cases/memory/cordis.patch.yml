- insert:
    - id: memory
      name: dsh-plugin-memory
