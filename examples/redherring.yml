name: redherring
on:
  workflow_run:
    workflows: [CI]  # the names of your workflows
    types: [completed]
  schedule:
    - cron: '17 */2 * * *'
permissions:
  actions: write  # read is enough without re-runs
  checks: read
  contents: read
  issues: write  # read is enough without tracking issues, answers and commands
  pull-requests: write
concurrency: redherring
jobs:
  report:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/redherring@v0.1.0
