name: Restore
description: Stands in for actions/cache/restore, with a folder for each key in $CACHES.
inputs:
  path: {description: Where the files go}
  key: {description: The key that is wanted}
  restore-keys: {description: One prefix of other keys that will do}
outputs:
  cache-hit:
    description: Whether the key itself was found
    value: ${{ steps.restore.outputs.cache-hit }}
runs:
  using: composite
  steps:
    - id: restore
      shell: bash
      env:
        FOLDER: ${{ inputs.path }}
        KEY: ${{ inputs.key }}
        PREFIX: ${{ inputs.restore-keys }}
      run: |
        [[ ! -d $CACHES/$KEY ]] || echo cache-hit=true >>"$GITHUB_OUTPUT"
        if found=$(ls -dt "$CACHES/${PREFIX:-$KEY}"* 2>/dev/null | head -n 1); then
          cp -RT "$found" "$FOLDER"
          echo "Cache restored from key: ${found##*/}"
        fi
