# Saves redherring's history. It is a file of its own because GitHub disables a scheduled workflow, with all
# its triggers, after 60 days without activity.
name: redherring schedule
on:
  schedule:
    - cron: '17 */2 * * *'
permissions:  # as in redherring.yml
  actions: write
  checks: read
  contents: read
  issues: write
  pull-requests: write
jobs:
  history:
    uses: ./.github/workflows/redherring.yml
    secrets: inherit
