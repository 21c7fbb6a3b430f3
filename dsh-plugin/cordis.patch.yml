# No provider row is patched: that would override the user's DEEPSEEK_BASE_URL, and strand DSH whenever Ballast is off.
- insert:
    - id: ballast
      name: dsh-plugin-ballast
