- insert:
    - id: faulty-page
      name: dsh-plugin-faulty-page
