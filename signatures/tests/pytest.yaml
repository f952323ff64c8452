# Patterns write `[ ]` for a space that must not match a line break: pytest lists one test a line.

- id: pytest-report
  title: pytest's report on one test begins
  role: marker
  patterns:
    - '^_{3,}[ ](?:ERROR[ ]at[ ](?:setup|teardown)[ ]of[ ]|ERROR[ ]collecting[ ]|\[doctest\][ ])?(?P<test>[^_ ]\S*?(?:\[.*\])?)[ ]_{3,}'
  unless:
    - within: 0
      patterns: ['_ summary _']
  examples:
    - '______________________ TestMesh.test_refine ______________________'
  near_misses:
    - '_______________ coverage: platform linux, python 3.12.4-final-0 _______________'

- id: pytest-progress
  title: A pytest test begins or passes
  role: marker
  patterns:
    - '\.py::\S.*[ ](?:PASSED|SKIPPED|XFAIL|XPASS)\b'
    - '^PASSED(?:[ ]\[[ ]?\d+%\])?$'
    - '\b(?:PASSED|SKIPPED|XFAIL|XPASS)[ ]\S+\.py::'
    - '^(?P<test_file>\S+\.py)::(?P<test>[\w:]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\])?)(?:[ ]|$)'
  examples:
    - 'tests/test_halo.py::test_exchange[4] '
    - 'tests/test_halo.py::test_exchange[2] PASSED    [ 12%]'

# "test session starts" is left out, so that a test of CTest that runs pytest keeps its name.
- id: pytest-captured-output
  title: pytest prints what a test wrote before it failed
  role: marker
  captured: true
  patterns:
    - '^-{3,}[ ]Captured[ ]\w+[ ](?:setup|call)[ ]-{3,}$'
    - '^-{3,}[ ]Captured[ ]std(?:out|err)[ ]-{3,}$'
  examples:
    - '----------------------------- Captured stderr call -----------------------------'

- id: pytest-section
  title: pytest's reports on tests end
  role: marker
  patterns:
    - '={3,}[ ](?:warnings[ ]summary|short[ ]test[ ]summary[ ]info|slowest[ ].*durations|tests[ ]coverage)[ ]={3,}'
    # What a test's teardown wrote came after its failure.
    - '^-{3,}[ ]Captured[ ]\w+[ ]teardown[ ]-{3,}$'
    - '^(?:=+[ ])?\d+[ ]passed\b.*[ ]in[ ][\d.]+[ ]?s'
  examples:
    - '=========== short test summary info ==========='

- id: pytest-assertion
  title: An assertion failed in a pytest test
  verdict: code
  patterns:
    - '\b(?:FAILED|ERROR)[ ](?P<test_file>\S+\.py)::(?P<ended_test>[\w:]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\])?)[ ]-[ ](?:AssertionError:[ ])?assert[ ]'
    - '\bFAILED[ ](?P<test_file>\S+\.py)::(?P<ended_test>[\w:]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\])?)[ ]-[ ](?:Failed:[ ]DID[ ]NOT|\[XPASS\(strict\)\])'
  # The summary does not show whether such a number is a child's exit status. The report does.
  unless:
    - within: 0
      patterns: ['assert (?:-?\d+ == 0|0 == -?\d+|not -?\d+)$']
  explanation: A test checked something, and it did not hold.
  examples:
    - 'FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0'
    - "FAILED tests/test_io.py::TestRead::test_name[a - b] - AssertionError: assert 'u' == 'v'"
  near_misses:
    - 'FAILED tests/test_cli.py::test_two_ranks - assert 1 == 0'

# The report lists the test's source too. Only the evaluated assertion is followed by its details.
- id: pytest-assertion-report
  title: An assertion failed in a pytest test
  verdict: code
  priority: 5
  fault: pytest-assertion
  patterns:
    - '^assert[ ].+'
    - '^Failed:[ ]DID[ ]NOT[ ](?:RAISE|WARN)'
  requires:
    - next: 1
      patterns:
        - '\.py:\d+: (?:AssertionError|Failed)$'
        - '^(?:\+ (?:where|and) |At index |(?:Left|Right) contains |Differing items|Omitting \d|Extra items|comparison failed|Use -v|Full diff)'
        - '^(?:_{3,} |={3,} |-{3,} Captured )'
  unless:
    - before: 3
      after: 2
      patterns:
        - '(?i)return_?code|exit_?(?:code|status)|ret_?code|\.ret\b|os\.system\(|subprocess\.call\(|\.wait\(\)'
        - '^assert (?:rc|ret|status|code) == 0'
  fingerprint: [line]
  quote: 3
  explanation: A test checked something, and it did not hold.
  examples:
    - |
      >       assert mass(u) == 1.0
      E       assert 1.02 == 1.0
      tests/test_flux.py:31: AssertionError
  near_misses:
    - |
      >       assert run.returncode == 0
      E       assert 15 == 0
      tests/test_cli.py:12: AssertionError
    - |
      assert 0 < steps
      >   mesh = fetch(url)
      tests/test_io.py:12: OSError

- id: pytest-failed-test
  title: A pytest test failed
  role: consequence
  verdict: code
  symptom: failed-test
  priority: -4
  patterns:
    # A parameter may hold brackets and spaces, so the end of the name is sought first.
    - '\b(?:FAILED|ERROR)[ ](?P<test_file>\S+\.\w+)::(?P<ended_test>[\w:.]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\]))(?:[ ]-[ ]|@|$)'
    - '\b(?:FAILED|ERROR|SUBFAIL(?:ED)?(?:\(.*?\)|\[.*?\])*)[ ](?P<test_file>\S+\.(?:py|rst|md|txt|ipynb|ya?ml)+)::(?P<ended_test>[\w:.]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\])?)(?:[ @]|$)'
    - '^ERROR[ ](?P<ended_test>\S+\.py)(?:[ ]-[ ]|$)'
  explanation: pytest's report on this test, further up, says how it failed.
  examples:
    - 'FAILED tests/test_flux.py::test_restart - KeyError: time'
    - '[gw1] [ 35%] FAILED tests/test_flux.py::test_restart[4]'
    - 'ERROR tests/test_mesh.py'

# These name the failed tests where the summary is turned off or never printed.
- id: pytest-failed-verbose
  title: A pytest test failed
  role: consequence
  verdict: code
  symptom: failed-test
  priority: -5
  fault: pytest-failed-test
  patterns:
    # Another rank's result can stand right before the name.
    - '(?:PASSED|FAILED|SKIPPED)*(?P<test_file>\S+\.py)::(?P<ended_test>[\w:]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\])?)[ ](?:<-[ ]\S+[ ])?(?:\[\d+\][ ])?(?:FAILED|ERROR)(?:[ ]?\[|$)'
  explanation: If no report on this test follows, the run ended or hung before pytest could print it.
  examples:
    - 'tests/test_halo.py::TestHalo::test_exchange FAILED   [ 30%]FAILED   [ 30%]'

- id: pytest-failed-report
  title: A pytest test failed
  role: consequence
  verdict: code
  symptom: failed-test
  priority: -5
  fault: pytest-failed-test
  patterns:
    - '^_+[ ]ERROR[ ](?:at[ ](?:setup|teardown)[ ]of|collecting)[ ](?P<test>\S.*?)[ ]_+$'
    - '^________+[ ](?P<test>(?:[\w.]+\.)?test\w*(?:\[.*\])?)[ ]_+$'
    - '^_{1,7}[ ](?P<test>test\w*(?:\[.*\])?)[ ]_+$'
    - '^_{1,7}[ ](?P<test>\w*Test[\w.]*\.test\w*(?:\[.*\])?)[ ]_+$'
  unless:
    - next: 2
      patterns: ['^-+ Captured ']
    - previous: 200
      patterns: ['=== (?:X?PASSES|XFAILURES) ===']
  quote: 5
  explanation: pytest's report on this test says how it failed.
  examples:
    - '______________ ERROR at setup of test_refine ______________'
    - '______________ TestMesh.test_refine[3] ______________'
  near_misses:
    - |
      ______________ test_refine ______________
      --------- Captured stdout call ---------

- id: pytest-rerun
  title: A pytest test failed, and was run again
  role: consequence
  verdict: code
  symptom: failed-test
  priority: -6
  fault: pytest-failed-test
  retry: true
  patterns:
    - '(?:PASSED|RERUN|SKIPPED)*(?P<test_file>\S+\.py)::(?P<ended_test>[\w:]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\])?)[ ](?:<-[ ]\S+[ ])?(?:\[\d+\][ ])?RERUN(?:[ ]?\[|$)'
    - '\][ ]RERUN[ ](?P<test_file>\S+\.py)::(?P<ended_test>[\w:]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\])?)(?:[ @]|$)'
  explanation: pytest-rerunfailures prints no report on a try that it repeats, so the log does not show how it failed.
  examples:
    - |
      tests/test_halo.py::test_exchange RERUN    [ 50%]
      tests/test_halo.py::test_exchange PASSED   [ 50%]
      ======== 2 passed, 1 rerun in 0.31s ========

# A signature of its own, so that a try which is shown in both ways counts once.
- id: pytest-rerun-summary
  title: A pytest test failed, and was run again
  role: consequence
  verdict: code
  symptom: failed-test
  priority: -7
  fault: pytest-failed-test
  retry: true
  patterns:
    - '^RERUN[ ](?P<test_file>\S+\.py)::(?P<ended_test>[\w:]+(?:\[(?:[^\[\]]|\[[^\[\]]*\])*\]|\[.*?\])?)(?:[ @]|$)'
  explanation: pytest-rerunfailures prints no report on a try that it repeats, so the log does not show how it failed.
  examples:
    - |
      RERUN tests/test_halo.py::test_exchange
      ======== 2 passed, 1 rerun in 0.31s ========

- id: pytest-rerun-tally
  title: A pytest test failed, and was run again
  role: consequence
  verdict: code
  symptom: failed-test
  general: true
  priority: -11
  tally: true
  retry: true
  patterns:
    - ',[ ][1-9]\d*[ ]reruns?[ ]in[ ][\d.]+[ ]?s'
  explanation: The log does not say which test it was.
  fixes:
    - summary: Have pytest name the tests that it runs again, with `-v` or `-rfER`.
  examples:
    - '======== 2 passed, 1 rerun in 0.31s ========'

- id: pytest-worker-crashed
  title: A test crashed its pytest-xdist worker
  role: consequence
  verdict: code
  symptom: crash
  priority: -2
  patterns:
    - 'worker ''gw\d+'' crashed while running [''"](?P<test_file>\S+\.py)::(?P<ended_test>.+)[''"]$'
  explanation: The process died without raising an exception, as it does on a segmentation fault or `MPI_Abort`.
  fixes:
    - summary: Run that test without workers and without capture (`-n 0 -s`) to see its last words.
  examples:
    - "worker 'gw0' crashed while running 'tests/test_halo.py::test_exchange'"

- id: pytest-cannot-run
  title: pytest found nothing to run, or could not start
  role: consequence
  verdict: code
  symptom: failed-command
  priority: 2
  patterns:
    - '^(?:=+[ ])?no[ ]tests[ ]ran[ ]in[ ][\d.]+[ ]?s'
    - '^ERROR: (?:file or directory )?not found: \S+'
    - '(?:pytest|py\.test|__main__\.py): error: .+'
    - 'ImportError while loading conftest '
    - '^fixture ''\w+'' not found'
    - 'Different tests were collected between gw\d+ and gw\d+'
  fingerprint: [line]
  explanation: A path, an option, a plugin or a fixture that the tests need is not there, or the selection is empty.
  examples:
    - '============ no tests ran in 0.02s ============'
    - 'pytest: error: unrecognized arguments: --with-mpi'
    - "E       fixture 'comm' not found"

- id: pytest-tally
  title: pytest counted failed tests
  role: consequence
  verdict: code
  symptom: failed-test
  general: true
  priority: -10
  tally: true
  patterns:
    - '(?:^|=[ ])(?:\d+[ ]\w+,[ ])*[1-9]\d*[ ](?:failed|errors?)(?:,[ ]\d+[ ][a-z ]+)*[ ]in[ ][\d.]+[ ]?s'
    - 'Interrupted: \d+ errors? during collection'
  examples:
    - '========== 2 failed, 55 passed in 9.41s =========='
    - '55 passed, 1 skipped, 1 error in 9.41s'
  near_misses:
    - '========== 55 passed, 1 xfailed in 9.41s =========='

- id: pytest-failed-before-hang
  title: A test failed, and the run then hung
  role: consequence
  verdict: code
  symptom: failed-test
  general: true
  priority: -8
  patterns:
    - '^\S+\.py[ ][.sxX]*F[.sxXFE]*(?:[ ]\[[ ]?\d+%\])?$'
  requires:
    - next: 30
      patterns: ['The operation was cancell?ed|has timed out after|Job failed: (?:execution took|script timeout|cancell?ed)|exceeded the maximum execution time|DUE TO TIME LIMIT']
      exit_codes: [124]
  unless:
    - {next: 200, patterns: ['=== (?:FAILURES|short test summary info) ===']}
  fingerprint: [line]
  explanation: >-
    pytest was stopped before it could report the failure. Under MPI, a test that fails on one rank leaves the
    others waiting in their next collective call.
  fixes:
    - summary: Run pytest with `-v -x`, so that it names the test and stops there.
  examples:
    - |
      tests/test_halo.py ...F
      ##[error]The operation was canceled.
