# The workflow's own set-up: its actions, tools, secrets and permissions.

- id: action-retired
  title: The workflow uses something that GitHub has retired or forbids
  verdict: environment
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'automatically failed because it uses a deprecated version of (?P<what>\S+)'
    - 'This is a scheduled (?P<what>\S+).{0,30} (?:brownout|retirement)'
    - 'The `(?P<what>set-env|add-path)` command is disabled|''using: (?P<runtime>\w+)'' is not supported, use'
    - '(?P<what>\S+@\S+) (?:is|are) not allowed (?:to be used )?in \S+'
  ends_within: 20
  fingerprint: [what, runtime]
  explanation: The commit is not the reason. Every run will fail until the workflow or the runner is updated.
  fixes:
    - summary: Move to the action's or image's current version, and let Dependabot keep `github-actions` up to date.
  examples:
    - '##[error]This request has been automatically failed because it uses a deprecated version of `actions/upload-artifact: v3`.'

- id: action-not-found
  title: An action was not found
  verdict: unknown
  specific: true
  survivable: true
  priority: 12
  patterns:
    - 'Unable to resolve actions?\b.*(?:unable to find version|not found)|An action could not be found at the URI'
    - 'Can''t find ''action\.yml'', ''action\.yaml'' or ''Dockerfile'''
  ends_within: 10
  fingerprint: [line]
  explanation: The workflow names it wrongly, or its repository or tag was removed. A local action needs `actions/checkout` first.
  fixes:
    - summary: Check the `uses:` line, and pin the action to a commit.
  examples:
    - '##[error]Unable to resolve action `example/setup-solver@v9`, unable to find version `v9`'

- id: tool-version-missing
  title: A set-up action has no such version for this runner
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - '(?:The version|Version) ''?\S+ with arch(?:itecture)? \S+ (?:was )?not found'
    - 'Unable to find (?:Node|Go) version ''|Could not find satisfied version for SemVer|Could not find a Julia version that matches'
    - 'Could not find Xcode version that satisfied|xcode-select: error: invalid developer directory|Unknown version \S+ for ruby on'
  unless:
    - within: 0
      patterns:
        - 'ersion ''?3\.1''? with arch'
  ends_within: 15
  fingerprint: [line]
  explanation: Old versions are not built for new images and processors, and a `-latest` runner changes without notice.
  fixes:
    - summary: >-
        Ask for a version that this image offers, or pin an older image. Quote the number, since YAML
        reads `3.10` as `3.1`.
  examples:
    - "##[error]The version '3.7' with architecture 'arm64' was not found for macOS 15.1."

- id: secret-or-permission-missing
  title: The job lacks a secret or a permission
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - 'Resource not accessible by (?:integration|personal access token)'
    - 'Input required and not supplied: \S*(?i:token|key|password|secret|credentials)|^(?:Error: )?(?:Username and password|Password) required$'
    - 'Unable to get ACTIONS_ID_TOKEN_REQUEST_(?:URL|TOKEN) env variable|Credentials could not be loaded, please check your action inputs'
    - 'Permission to \S+ denied to github-actions|GitHub Actions is not permitted to create or approve pull requests|refusing to allow a GitHub App to create or update workflow'
    - 'To use GitHub CLI in a GitHub Actions workflow, set the GH_TOKEN|The ssh-private-key argument is empty|(?:HttpError:|HTTP 401:|gh:) Bad credentials|^Bad credentials'
    - 'Token required (?:because branch is protected|- not valid tokenless upload)|Codecov token not found'
    # Publishing and deploying
    - 'npm (?:ERR!|error) (?:code ENEEDAUTH|need auth )|\bE(?:INVALID|NO)(?:NPM|GH)TOKEN\b|`invalid-publisher`: valid token|OpenID Connect token retrieval failed'
    - 'Could not assume role with OIDC: Not authorized|Get Pages site failed\. Please verify|is not allowed to deploy to \S+ due to environment protection'
  unless:
    - within: 0
      patterns: ['(?i)warn|\bassert|\bexpect']
    # An action that could not post its findings goes on to fail because of them.
    - next: 40
      patterns:
        - '(?i)\b(?:falling back to|continuing (?:without|anyway|with)|using (?:the |a )?(?:bundled|cached|local|vendored|default) (?:copy|version|data|file|mesh)|skipping (?:\S+ )?tests)\b'
        - '(?i)\b(?:comparison|regression|smoke test|lint(?:ing)?|assertion)(?: check| test)? failed|^files \S+ and \S+ differ|\bexpected:? \S+,? (?:but )?got\b|\bissues found$'
        - '\d+ problems? \(|^Found [1-9]\d* errors?'
    - before: 3
      patterns:
        - 'side_effect|monkeypatch|\b[Mm]ock(?:Rejected|Resolved|\.patch|\()|_test\.go:\d+: .*\bwant'
    - previous: 15
      patterns:
        - '(?i)\b(?:is|are) not (?:properly )?formatted|\bfound [1-9]\d* (?:\w+ )?(?:problem|issue|error|violation)'
  ends_within: 40
  fingerprint: [line]
  explanation: >-
    Changes from forks and from bots get no secrets, and a token that can only read. Elsewhere, the
    token has only the permissions that the job is granted.
  fixes:
    - summary: Grant the job the permission that it needs, or renew the secret.
    - summary: Skip the step for forks, with `github.event.pull_request.head.repo.fork != true` as its `if`.
      ci: github
  examples:
    - '##[error]Resource not accessible by integration'
    - '##[error]Input required and not supplied: token'
  near_misses:
    - '##[error]Input required and not supplied: path'
    - |
      HttpError: Resource not accessible by integration
      ##[error]Lint failed

- id: git-access-denied
  title: Git could not get a repository or a commit
  role: consequence
  verdict: unknown
  specific: true
  survivable: true
  priority: 12
  patterns:
    - '(?&git-refusal)'
    - 'error: pathspec ''[^'']+'' did not match any file|fatal: ambiguous argument ''[^'']+'': unknown revision|fatal: reference is not a tree: '
  ends_within: 30
  fingerprint: [line]
  explanation: >-
    The repository is private or gone, or the branch or commit is not on the server: it was deleted,
    overwritten or, for a submodule, never pushed.
  fixes:
    - summary: Push the submodule's commit, use `https` addresses, and give `actions/checkout` a token for private repositories.
      ci: github
    - summary: >-
        Push the submodule's commit, and put this project on the job token allowlist of each private
        repository. If the branch was pushed over or deleted, start a new pipeline.
      ci: gitlab
  examples:
    - 'fatal: remote error: upload-pack: not our ref 4f1c9ab07d2e'

- id: workspace-not-owned
  title: The work folder belongs to another user
  verdict: environment
  survivable: true
  priority: 10
  patterns:
    - 'fatal: (?:detected dubious ownership in repository|unsafe repository \()'
    - 'EACCES: permission denied, \w+ ''\S*/(?:_work|__w)/|Access to the path ''\S*/_work/\S+'' is denied'
  unless:
    # The script carried on without it, or then failed a check of its own.
    - next: 15
      patterns:
        - '(?i)\b(?:falling back to|continuing (?:without|anyway|with)|using (?:the |a )?(?:bundled|cached|local|vendored|default) (?:copy|version|data|file|mesh)|skipping (?:\S+ )?tests)\b'
        - '(?i)\b(?:comparison|regression|smoke test|lint(?:ing)?|assertion)(?: check| test)? failed|^files \S+ and \S+ differ|\bexpected:? \S+,? (?:but )?got\b|\bissues found$'
        - '^Segmentation fault|CMake Error at \S+ \((?:add_library|add_executable|target_\w+)\)'
        - '^(?:Key|Type|Attribute|Name|Index|Assertion|ZeroDivision|UnboundLocal|NotImplemented)Error\b'
  ends_within: 15
  explains: [cmake-error, python-exception]
  explanation: A container runs as another user than the runner, and each finds files that the other made.
  fixes:
    - summary: In a container job, tell Git to trust the folder.
      command: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      ci: github
    - summary: In a container job, tell Git to trust the folder.
      command: git config --global --add safe.directory "$CI_PROJECT_DIR"
      ci: gitlab
    - summary: On your own runner, start containers with `--user`, so that they leave no files of root's behind.
  examples:
    - "fatal: detected dubious ownership in repository at '/__w/heat/heat'"
  near_misses:
    - |
      fatal: detected dubious ownership in repository at '/__w/heat/heat'
      CMake Error at CMakeLists.txt:12 (add_library):

- id: artifact-missing
  title: An artifact, or the files for one, was not there
  role: consequence
  verdict: unknown
  survivable: true
  priority: 5
  patterns:
    - 'No files were found with the provided path|Artifact not found for name|Unable to find any artifacts for the associated workflow'
    - 'Failed to restore cache entry\. Exiting as fail-on-cache-miss'
  ends_within: 4
  fingerprint: [line]
  explanation: The step or job that should have made it failed or was skipped, the name differs, or it has expired.
  fixes:
    - summary: Look at the step that makes the files. After an artifact has expired, run all jobs again.
  examples:
    - '##[error]Unable to download artifact(s): Artifact not found for name: wheels'

- id: workflow-mistake
  title: The workflow file has a mistake
  verdict: code
  survivable: true
  patterns:
    - 'The template is not valid\.|Unable to process file command ''\w+'' successfully'
    - 'Conflict: an artifact with this name already exists on the workflow run|The artifact name is not valid: '
    # YAML reads an unquoted 3.10 as 3.1.
    - 'ersion ''?3\.1''? with arch(?:itecture)? \S+ (?:was )?not found'
    - 'Dependencies lock file is not found in|Some specified paths were not resolved, unable to cache|No file in \S+ matched to \['
    - 'Multiple versions of pnpm specified|No pnpm version is specified|The specified \w+ version file at: \S+ does(?: not|n''t) exist'
    - 'Input required and not supplied: (?:path|name|distribution|java-version|version|script|tag\w*|files?)$|GitHub Releases requires a tag'
    - 'invalid tag "[^"]*": (?:repository name must be lowercase|invalid reference format)|invalid reference format: repository name .*must be lowercase|^E: Invalid operation |tag is needed when pushing to registry'
    - '^Author identity unknown$'
  ends_within: 10
  fingerprint: [line]
  quote: 1
  explanation: >-
    The runner rejected an expression, a line written to `$GITHUB_ENV` or `$GITHUB_OUTPUT`, or an
    artifact's name; or a step's settings do not fit the repository.
  fixes:
    - summary: >-
        Check the workflow with `actionlint`. Values of several lines need the `NAME<<DELIMITER` form,
        and each job of a matrix needs an artifact name of its own.
  examples:
    - "##[error]Unable to process file command 'output' successfully."
    - '##[error]The version ''3.1'' with architecture ''x64'' was not found for Ubuntu 24.04.'
    - '##[error]Dependencies lock file is not found in /src/heat.'

- id: release-refused
  title: A server refused a release or a push
  role: consequence
  verdict: unknown
  survivable: true
  priority: 6
  patterns:
    - '(?i:cannot publish over (?:the )?previously published)|\b400 File already exists|crate (?:version )?\S+ (?:is already uploaded|already exists)'
    - 'Validation Failed: .*"already_exists"|a release with the same tag name already exists|fatal: tag ''\S+'' already exists'
    - 'remote: error: GH0(?:06|13): |! \[rejected\] .*\((?:fetch first|non-fast-forward)\)'
  ends_within: 25
  fingerprint: [line]
  explanation: The version exists already, the branch has moved on, or a rule protects it.
  fixes:
    - summary: Raise the version, or skip the upload where it exists. For a branch, pull first, or open a pull request.
  examples:
    - 'npm error 403 You cannot publish over the previously published versions: 1.2.0.'
    - 'remote: error: GH006: Protected branch update failed for refs/heads/main.'

- id: workspace-left-dirty
  title: An earlier job left the work folder locked or damaged
  verdict: environment
  survivable: true
  priority: 9
  patterns:
    - 'File was unable to be removed Error: E(?:BUSY|PERM|NOTEMPTY)\b'
    - 'Command failed: (?:rm -rf|rd /s /q) "[^"]*[/\\]_work[/\\]'
    - 'Unable to create ''?\S*\.git/\S*\.lock''?: File exists|could not lock config file \S+ File exists'
    - 'fatal: (?:loose|packed) object \w+ \(stored in \S+ is corrupt|fatal: index file (?:corrupt|smaller than expected)'
  unless:
    # Tests make repositories of their own.
    - {within: 0, patterns: ['/tmp/|pytest-of-', '(?&merely-quoted)']}
    - {next: 25, patterns: ['(?&got-further)', '(?&carried-on)', 'The repository will be recreated']}
  ends_within: 25
  explains: [python-child-failed, uncaught-error]
  explanation: A runner of your own keeps its folder between jobs. One that was cancelled can leave a lock, or a process that holds a file.
  fixes:
    - summary: End the leftover processes on that runner and delete its work folder, or start each job on a fresh runner.
  examples:
    - "fatal: Unable to create '/builds/heat/.git/index.lock': File exists."
    - "Error: File was unable to be removed Error: EBUSY: resource busy or locked, rmdir '/srv/runner/_work/heat/heat/build'"
  near_misses:
    - "fatal: Unable to create '/tmp/pytest-of-ci/pytest-0/repo/.git/index.lock': File exists."
