- insert:
    - id: incomplete
      name: dsh-plugin-incomplete
