- id: configure-error
  title: The project could not be configured
  role: consequence
  verdict: code
  symptom: failed-command
  priority: 10
  # What explains CMake's error explains these.
  fault: cmake-error
  patterns:
    - '\bconfigure: error: .+'
    - '\b(?:configure\.ac|Makefile\.am):\d+: error: .+'
    - '(?:meson\.build|meson\.options|meson_options\.txt):\d+:\d+: ERROR: .+'
    - 'UNABLE to CONFIGURE with GIVEN OPTIONS'
    - '^ERROR: \S*(?:BUILD|BUILD\.bazel|WORKSPACE|\.bzl|MODULE\.bazel):\d+:\d+: (?:no such (?:target|attribute)|syntax error|name ''|in \w+ (?:attribute|rule)|missing input file|undeclared inclusion).*'
  unless:
    - within: 0
      patterns: ['configure: error: in [`'']']
    # PETSc gives the reason below its banner.
    - {next: 2, patterns: ['^Error during download/extract']}
  fingerprint: [line]
  quote: 2
  explanation: The message says what is missing or wrong. A dependency must be installed by the job, or made optional.
  examples:
    - 'configure: error: netCDF is required'
    - 'meson.build:14:0: ERROR: Unknown variable "heat_dep".'
    - "ERROR: /src/heat/BUILD:3:10: no such target '//mesh:io'"

- id: build-script-failed
  title: A Cargo build script failed
  role: consequence
  verdict: code
  symptom: exit
  general: true
  priority: -8
  fault: cmake-error
  patterns:
    - 'error: failed to run custom build command for `(?P<name>[\w-]+)'
  fingerprint: [name]
  explanation: The script's output follows, and usually ends with the file or library that it lacks.
  examples:
    - 'error: failed to run custom build command for `heat-sys v0.3.0`'

- id: build-script-message
  title: A Cargo build script lacks a file or a library
  role: consequence
  verdict: code
  symptom: failed-command
  priority: 3
  fault: cmake-error
  patterns:
    - '^(?:The system library `\S+` required by crate `\S+` was not found|`\S+` not found\b|Could not find (?:directory of OpenSSL|`protoc`)|Unable to find libclang)'
  requires:
    - previous: 200
      patterns: ['error: failed to run custom build command for']
  fingerprint: [line]
  explanation: The job must install it, or the repository must hold it.
  examples:
    - |
      error: failed to run custom build command for `heat-sys v0.3.0`
        The system library `hdf5` required by crate `heat-sys` was not found.

- id: build-file-error
  title: A build file has a mistake
  role: consequence
  verdict: code
  symptom: failed-command
  priority: 8
  patterns:
    - '\*\*\* (?P<message>No rule to make target .+)'
    - '\S+:\d+: \*\*\* (?P<message>.+)\. Stop\.'
    - '\*\*\* (?P<message>No targets specified and no makefile found)'
    - 'ninja: error: (?P<message>.*(?:missing and no known rule|dependency cycle|multiple rules generate|unknown target).*)'
    - 'error (?P<message>(?:MSB(?:1003|1009|4019|4025|4057)|NETSDK\d+): .+)'
    - '(?P<message>(?:dockerfile parse error|failed to compute cache key: .*"/[^"]*":? not found).*)'
    - '(?P<message>failed to read dockerfile: open .+|failed to (?:compute cache key|calculate checksum).*"/[^"]*": not found|COPY failed: (?:file not found|no source files).*|target stage "?\S+ could not be found)'
  fingerprint: [message]
  explanation: It names a file or a target that is not there, or cannot be parsed. A new file may not have been committed.
  examples:
    - "make[2]: *** No rule to make target 'src/flux.c', needed by 'flux.o'.  Stop."
    - 'Makefile:12: *** missing separator.  Stop.'
    - "ninja: error: 'src/flux.c', needed by 'flux.o', missing and no known rule to make it"

- id: build-task-failed
  title: A task of Gradle or Maven failed
  role: consequence
  verdict: code
  symptom: exit
  general: true
  priority: -9
  patterns:
    - '^Execution failed for task ''[^'']+''\. .+'
    - '^A problem occurred (?:evaluating|configuring) (?:root project|project|settings|script) .+\. .+'
    - '(?:\[ERROR\]|^Error:) Failed to execute goal [\w.-]+:\S+ .*on project [\w.-]+: .+'
    - '^Task ''\S+'' not found in (?:root )?project'
  # These leave the blame open, or to the failed tests.
  doubtful_with:
    - after: 8
      patterns:
        - '(?i)could not (?:resolve|transfer|get|head|download|find artifact)|could not be resolved|download|deploy|publish|upload|docker|sonar'
        - '(?i)timed? ?out|\bconnect(?:ion)? (?:to|re)|status code|unknown ?host|no space|out ?of ?memory|heap space|metaspace|daemon|forked VM'
        - 'exit value|exited with|failing tests|test failures'
  fingerprint: [line]
  quote: 3
  explanation: The message says what the task objected to.
  examples:
    - |
      Execution failed for task ':mesh:processResources'.
      > Entry plugin.yml is a duplicate but no duplicate handling strategy has been set.
  near_misses:
    - |
      Execution failed for task ':mesh:compileJava'.
      > Could not resolve all files for configuration ':mesh:compileClasspath'.

- id: config-invalid
  title: A configuration file or a template is invalid
  role: consequence
  verdict: code
  symptom: failed-check
  priority: 2
  patterns:
    - 'yaml: line \d+: (?:did not find expected|mapping values are not allowed|found character|could not find expected).*'
    - '\bYAMLException: .+'
    - '\bTOML parse error at line \d+'
    - 'Liquid (?:Exception|syntax error)\b.+'
    - '^Error: (?:Unsupported (?:argument|attribute|block type)|Missing required argument|Reference to undeclared .+|Invalid (?:value for variable|reference|expression|function argument))$'
    - '^error: (?:undefined variable|attribute) ''[^'']+''(?: missing)?$'
    - '^! (?:LaTeX Error: .+|Undefined control sequence\.)'
    - 'Error: error building site: .*(?:execute of template failed|template: |REF_NOT_FOUND|unmarshal failed).*'
    - 'ERROR - Config value ''\w+'': .+|ESLint couldn''t find (?:an eslint\.config|a configuration file|the (?:config|plugin))'
    - '^Error: (?:template: |parse error (?:at|in) |YAML parse error on )\S+|^\[ERROR\] templates/\S*: .+'
  fingerprint: [line]
  quote: 3
  explanation: The tool that reads it says where.
  examples:
    - 'yaml: line 12: mapping values are not allowed in this context'
    - '│ Error: Unsupported argument'

- id: build-stopped
  title: The build stopped
  role: consequence
  verdict: unknown
  symptom: exit
  general: true
  priority: -20
  patterns:
    - 'make(?:\.exe)?(?:\[\d+\])?: \*\*\* \[.*\] Error \d+$'
    - 'ninja: build stopped: '
    - '-- Configuring incomplete, errors occurred!'
    - 'collect2(?:\.exe)?: error: ld returned'
    - 'error: linker command failed with exit code'
    - 'Build did NOT complete successfully'
    - '^FAILURE: Build (?:failed with an exception|completed with \d+ failures)'
    - '^BUILD FAILED\b|\] BUILD FAILURE$|\*\* (?:BUILD|TEST) FAILED \*\*'
    - '\[ERROR\] (?:To see the full stack trace|Re-run Maven using|For more information about the errors|\[Help 1\]|After correcting the problems)'
    - 'error MSB(?:3073|6006|8066): '
  explanation: A command that the build ran failed. Its own message is further up.
  examples:
    - 'make[2]: *** [Makefile:41: check] Error 1'
    - 'ninja: build stopped: subcommand failed.'
  near_misses:
    - 'make: [Makefile:41: clean] Error 1 (ignored)'
