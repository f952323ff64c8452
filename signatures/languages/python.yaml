- id: python-exception
  title: Python stopped on an exception
  role: consequence
  verdict: code
  symptom: exception
  priority: 10
  patterns:
    - '^(?:\|[ ]|INTERNALERROR>[ ])?(?P<message>(?:[A-Za-z_]\w*\.)*(?:[A-Z_]\w*)?(?:Error|Exception)(?::[ ].+|:?$))'
    - '^(?P<message>(?:[A-Za-z_]\w*\.)*[A-Z]\w*(?:Warning|NotFound|DoesNotExist|Failure|Failed|Convergence):[ ].+|StopIteration$|io\.UnsupportedOperation:[ ].+)'
    # Ranks that write at once leave it in the middle of a line.
    - '(?P<message>(?:Value|Type|Key|Index|Attribute|Name|Runtime|ZeroDivision|FileNotFound|ModuleNotFound|Import)Error:[ ].+)'
    - '^(?P<message>(?:[a-z_]\w*\.)+(?:exceptions?|errors?)\.[A-Z]\w+:[ ].+)'
  requires:
    - &traceback
      before: 10
      after: 0
      patterns: ['(?&python-stack)']
    - previous: 4
      optional: true
      patterns: ['File "(?P<frame>[^"]+", line \d+, in \S+)']
  unless:
    - &not-the-code
      within: 0
      patterns:
        - '^(?:subprocess\.)?CalledProcessError|ChildFailedError|^Error:|^AssertionError:?$'
        # These do not show whose fault it is.
        - '(?:operation|Read|Connection|connect) timed out|Connection (?:reset|aborted|broken)|name resolution|Network is unreachable'
        - 'HTTP Error (?:429|50[234])|\b50[234] Server Error|IncompleteRead|Max retries exceeded'
  # No machine makes these mistakes.
  certain_with: &mistakes
    - within: 0
      patterns: ['\b(?:Key|Type|Value|Attribute|Name|Index|ZeroDivision|UnboundLocal|NotImplemented|Recursion|FloatingPoint|Overflow|LinAlg)Error\b']
  fingerprint: [message, frame]
  explanation: &uncaught Nothing caught the exception, and nothing else in the log accounts for it.
  examples:
    - |
      Traceback (most recent call last):
        File "run.py", line 4, in <module>
      KeyError: 'time'
    - |
      tests/test_mesh.py:1: in <module>
          import heat.mesh
      E   ModuleNotFoundError: No module named 'heat.mesh'
  near_misses:
    - 'ValueError: raised where the mesh is empty'

# In pytest's long style, the place follows the exception.
- id: python-exception-in-test
  title: A test stopped on an exception
  role: consequence
  verdict: code
  symptom: exception
  priority: 10
  fault: python-exception
  patterns:
    - '^(?P<message>(?:[A-Za-z_]\w*\.)*(?:[A-Z_]\w*)?(?:Error|Exception|Warning):[ ].+)'
    - '^(?P<message>(?:[a-z_]\w*\.)+(?:exceptions?|errors?)\.[A-Z]\w+:[ ].+)'
    - '^(?P<message>Failed:[ ].+)'
  requires:
    - next: 100
      patterns: ['(?&pytest-place)']
  unless:
    - *not-the-code
    - *traceback
    # A docstring in the listed source.
    - previous: 4
      patterns: ['^Raises:?$']
    # The inner links of a failed request's chain. The last link names the server.
    - {within: 0, patterns: ['^urllib3\.exceptions\.(?:NameResolution|NewConnection|ConnectTimeout|SSL|Proxy)Error: ']}
    - {next: 1, patterns: ['[/\\](?:urllib3[/\\]util[/\\]connection|ssl|socket)\.py:\d+: (?:Connection\w+|Timeout|SSL\w*|OS)Error$']}
  certain_with: *mistakes
  fingerprint: [message]
  explanation: *uncaught
  examples:
    - |
      >       return fields[name]
      E       KeyError: 'time'
      heat/io.py:31: KeyError
  near_misses:
    - |
      E   urllib3.exceptions.NewConnectionError: Failed to establish a new connection
      /opt/lib/urllib3/connection.py:186: NewConnectionError

- id: python-assertion
  title: An assertion failed in Python
  verdict: code
  priority: 5
  patterns:
    - '^AssertionError:[ ]\S.*'
    - '^AssertionError$'
  requires:
    - before: 10
      after: 100
      patterns: ['File "[^"]+", line \d+', '\.py:\d+: (?:in |AssertionError)']
    - previous: 4
      optional: true
      patterns: ['File "(?P<frame>[^"]+", line \d+, in \S+)']
  unless:
    - before: 4
      after: 1
      patterns:
        - '(?i)return_?code|exit_?(?:code|status)|ret_?code|\.ret\b|os\.system\(|subprocess\.call\(|\.wait\(\)'
        - '(?:assert |assertEqual\()(?:rc|ret|status|code)(?: ==|,) 0'
        - '^AssertionError: .*(?i:\b(?:return(?:ed)?|exit(?:ed with)?) (?:code|status))'
  fingerprint: [line, frame]
  quote: 3
  explanation: The code checked something, and it did not hold.
  examples:
    - |
      File "test_mesh.py", line 7, in test_cells
          self.assertEqual(cells, 8)
      AssertionError: 6 != 8
  near_misses:
    - |
      File "test_cli.py", line 7, in test_run
          self.assertEqual(run.returncode, 0)
      AssertionError: 15 != 0

- id: python-arrays-differ
  title: Computed values differ from the expected ones
  verdict: code
  priority: 8
  patterns:
    - 'Not equal to tolerance rtol='
    - '^(?:AssertionError: )?(?:Arrays|Items) are not (?:almost equal|equal|less-ordered|strictly ordered)'
    - '(?:Tensor-likes|Scalars) are not (?:close|equal)!'
    - 'Left and right (?:DataArray|Dataset|Variable) objects are not (?:close|equal|identical)'
    - 'ImageComparisonFailure: images not close'
  # pytest lists the arguments of NumPy's own functions, the message among them.
  unless:
    - {within: 0, patterns: ['^\w+ = ']}
  fingerprint: [line]
  quote: 6
  explanation: >-
    The lines below give the size of the difference. One near rounding error can come from the order of
    a parallel sum, which changes with the number of ranks.
  examples:
    - |
      E   AssertionError:
      E   Not equal to tolerance rtol=1e-07, atol=0

- id: python-syntax-error
  title: Python could not parse a file
  verdict: code
  priority: 10
  patterns:
    - '^(?:SyntaxError|IndentationError|TabError):[ ].+'
  requires:
    - previous: 4
      patterns: ['File "(?P<file>[^"]+\.py)", line \d+$']
  fingerprint: [file, line]
  explanation: The file has a mistake, or uses syntax that this version of Python lacks.
  examples:
    - |
      File "heat/mesh.py", line 9
          def refine(:
                     ^
      SyntaxError: invalid syntax

# Left to the child's own output, since MPI may have failed to start there.
- id: python-child-failed
  title: A program that Python started failed
  role: consequence
  verdict: unknown
  symptom: exit
  general: true
  priority: -6
  patterns:
    - 'CalledProcessError: Command .+ (?:returned non-zero exit status|died with)'
  fingerprint: [line]
  explanation: The exit status does not say why. The program's own output does, if the script shows it.
  examples:
    - "subprocess.CalledProcessError: Command '['mpiexec', '-n', '2', './heat']' returned non-zero exit status 1."
