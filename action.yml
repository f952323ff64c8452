name: redherring
description: Tells whether a failed job of an MPI code is your fault, and how to stop it for good.
branding: {icon: anchor, color: red}

inputs:
  run:
    description: The address of the run to report on. Without one, it reports the trends and the hosts.
    default: ${{ github.event.workflow_run.html_url }}
  log:
    description: A local log file to diagnose instead. Nothing is then asked of GitHub, or written to it.
  reports:
    description: JUnit XML files or CTest's Test.xml to diagnose, like `log`; one path or pattern on each line.
  token:
    description: Reads runs and writes comments. One that may write workflows can also propose fixes.
    default: ${{ github.token }}
  days:
    description: How many days of history it imports, and reports on.
    default: '30'
  passing-logs:
    description: How much of the API's quota the logs of passing jobs may cost; a percentage, none or all.
    default: 25%
  install-only:
    description: With "true", it only puts redherring on the PATH of the later steps, for `redherring run`.
    default: 'false'
  dry-run:
    description: With "true", it prints what it would write, and writes nothing.
    default: 'false'
  build:
    description: With "auto", it builds from source only for a ref that is no release; "true" always does, "false" never.
    default: auto
  releases:
    description: The address of the repository to download the release from, if not the Action's own.
  release-token:
    description: Reads that repository's contents, if it is private and `token` cannot.

outputs:
  verdict:
    description: Of the gravest failure; one of code, unknown, environment, flake and passed.
    value: ${{ steps.report.outputs.verdict }}
  signature:
    description: The id of that failure's signature, if one knows it.
    value: ${{ steps.report.outputs.signature }}
  fingerprint:
    description: The key of that failure's problem.
    value: ${{ steps.report.outputs.fingerprint }}
  issue:
    description: The number of the issue that holds that failure, if one does.
    value: ${{ steps.report.outputs.issue }}

runs:
  using: composite
  steps:
    - id: release
      name: Download the release
      shell: bash
      run: '"$GITHUB_ACTION_PATH/deploy/action/download.sh"'
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
        ACTION_REF: ${{ github.action_ref }}
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_BUILD: ${{ inputs.build }}
        INPUT_RELEASES: ${{ inputs.releases }}
        INPUT_RELEASE_TOKEN: ${{ inputs.release-token }}

    - id: earlier-build
      name: Restore an earlier build
      if: steps.release.outputs.build-key != ''
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/redherring/program
        key: ${{ steps.release.outputs.build-key }}

    - name: Build
      if: steps.release.outputs.build-key != '' && steps.earlier-build.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/deploy/action/build.sh"'

    - name: Keep the build
      if: steps.release.outputs.keep-build == 'true' && steps.earlier-build.outputs.cache-hit != 'true'
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/redherring/program
        key: ${{ steps.release.outputs.build-key }}

    - name: Put it on the PATH
      shell: bash
      run: '"$GITHUB_ACTION_PATH/deploy/action/add-to-path.sh"'
      env:
        INPUT_INSTALL_ONLY: ${{ inputs.install-only }}

    - name: Restore the history
      if: inputs.install-only != 'true' && inputs.log == '' && inputs.reports == ''
      uses: actions/cache/restore@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/redherring/history
        key: ${{ steps.release.outputs.history-key }}
        restore-keys: ${{ steps.release.outputs.history-prefix }}

    - id: report
      name: Report
      if: inputs.install-only != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/deploy/action/report.sh"'
      env:
        GITHUB_TOKEN: ${{ inputs.token }}
        INPUT_RUN: ${{ inputs.run }}
        INPUT_LOG: ${{ inputs.log }}
        INPUT_REPORTS: ${{ inputs.reports }}
        INPUT_DAYS: ${{ inputs.days }}
        INPUT_PASSING_LOGS: ${{ inputs.passing-logs }}
        INPUT_DRY_RUN: ${{ inputs.dry-run }}

    - name: Keep the history
      if: always() && steps.report.outputs.keep-history == 'true'
      uses: actions/cache/save@27d5ce7f107fe9357f9df03efb73ab90386fccae # v5.0.5
      with:
        path: ${{ runner.temp }}/redherring/history
        key: ${{ steps.release.outputs.history-key }}
