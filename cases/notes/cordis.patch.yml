- insert:
    - id: notes
      name: dsh-plugin-notes
      config:
        folder: !!js process.env.NOTES_FOLDER ?? 'notes'
