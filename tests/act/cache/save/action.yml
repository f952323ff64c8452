name: Save
description: Stands in for actions/cache/save, with a folder for each key in $CACHES.
inputs:
  path: {description: The folder to keep}
  key: {description: A new key}
runs:
  using: composite
  steps:
    - shell: bash
      env:
        FOLDER: ${{ inputs.path }}
        KEY: ${{ inputs.key }}
      run: |
        mkdir "$CACHES/$KEY"
        cp -RT "$FOLDER" "$CACHES/$KEY"
        echo "Cache saved with key: $KEY"
