name: redherring
on:
  workflow_run:
    workflows: [CI]  # the names of your workflows
    types: [completed]
  workflow_dispatch:  # run it once by hand, to import the history
  workflow_call:  # from redherring-schedule.yml
permissions:
  actions: write  # read is enough without re-runs
  checks: read
  contents: read
  issues: write  # read is enough without tracking issues, answers and commands
  pull-requests: write
jobs:
  report:
    runs-on: ubuntu-latest
    # One group for each branch: a waiting job is then only replaced by one that does its work too.
    concurrency: >-
      redherring-${{ github.event.workflow_run.head_repository.id }}-${{
      github.event.workflow_run.head_branch || github.event.issue.number }}
    steps:
      - uses: OWNER/redherring@v0.1.0
