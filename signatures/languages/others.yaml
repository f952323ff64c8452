# Enough of other languages to find the failing line. A pattern that runs on into the next line
# takes the message along with the test's name, and comes before the one that does without.

- id: other-compile-error
  title: The compiler rejected the code
  verdict: code
  priority: 10
  fault: compile-error
  patterns:
    # Rust
    - '^error\[E\d{4}\]:[ ](?P<message>.+)'
    # Go and its linters
    - '^(?:vet:[ ]|Error:[ ])?(?P<file>\S+\.go):\d+:\d+:[ ](?P<message>.+)'
    # Maven, Kotlin, Scala
    - '(?:\[ERROR\]|^Error:) (?P<file>\S+\.(?:java|kt|scala)): ?[\[(]\d+, ?\d+[\])] (?P<message>.+)'
    - '^e:[ ](?P<file>\S+\.kts?):[ ]?\(?\d+[:,][ ]?\d+\)?:?[ ](?P<message>.+)'
    - '\[error\] (?:-- .*Error: )?(?P<file>\S+\.scala):\d+:\d+'
    # TypeScript and bundlers
    - '\berror (?P<message>TS\d{4,5}: .+)'
    - '^Type error: (?P<message>.+)'
    - 'Module not found: (?:Error: )?(?P<message>Can''t resolve .+)'
    - '(?P<message>Rollup failed to resolve import .+)'
    - '\[ERROR\] (?P<message>Could not resolve "[^"]+")$'
    # PHP, Elixir, Haskell, Dart
    - '\bParse error: (?P<message>.+) in (?P<file>\S+\.php)'
    - '\*\* \((?:CompileError|SyntaxError|TokenMissingError)\) (?P<message>.+)'
    - '(?P<file>\S+\.hs):[\d:(),-]+: error:'
    - '(?P<file>\S+\.dart):\d+:\d+: Error: (?P<message>.+)'
    # Rollup, esbuild, webpack, Jest, Svelte, Android's resources, Razor and MSBuild
    - '(?P<message>["'']?\w+["'']? is not exported (?:by|from) .+)'
    - '(?P<message>Could not resolve ["'']\.[^"'']+["''] from .+)'
    - '^✘ \[ERROR\] (?P<message>(?:Expected|Unexpected|No matching export|The symbol) .+)'
    - '^(?P<message>Module (?:parse|build) failed\b.*)'
    - '^(?P<message>Cannot find module ''[^'']+'' from ''.+)'
    - '(?P<file>\S+): AAPT: error: (?P<message>.+)'
    - '\b(?:CSC|FSC|VBC) ?: error (?P<message>(?:CS|FS|BC)\d+: .+)'
    - '\berror (?P<message>NG\d{4}: .+)|^error: (?P<message>warnings found and -Werror specified)|Error: (?P<message>MDX compilation failed for file .+)'
  # Go reports a module that it could not download at the import.
  unless:
    - within: 0
      patterns: ['https?://|dial tcp|i/o timeout|connection reset|unexpected EOF|stream error|(?i:no space left)']
  fingerprint: [file, message]
  quote: 3
  explanation: The first error is usually the one to fix; later ones often follow from it.
  examples:
    - 'error[E0425]: cannot find value `dt` in this scope'
    - 'mesh/refine.go:12:9: undefined: dt'
    - '[ERROR] /src/heat/src/main/java/Flux.java:[12,9] cannot find symbol'
    - 'e: file:///src/heat/Flux.kt:12:9 Unresolved reference: dt'
    - "src/flux.ts:12:9 - error TS2304: Cannot find name 'dt'."
  near_misses:
    - 'main.go:7:2: example.org/mesh@v1.2.0: Get "https://proxy.example.org/mesh.zip": dial tcp: i/o timeout'

- id: rust-error
  title: The Rust compiler or Clippy rejected the code
  verdict: code
  priority: 10
  fault: compile-error
  patterns:
    - '^error:[ ](?P<message>.+)'
  requires:
    - next: 1
      patterns: ['^--> (?P<file>\S+\.rs):\d+']
  fingerprint: [file, message]
  quote: 3
  explanation: The lines below show the place, and often a correction.
  examples:
    - |
      error: unused variable: `dt`
        --> src/flux.rs:12:9

- id: compilation-failed
  title: The code did not compile
  role: consequence
  verdict: code
  symptom: exit
  general: true
  priority: -8
  patterns:
    - 'error: could not compile `[\w-]+`.* due to (?:\d+ )?previous errors?'
    - '\[ERROR\] COMPILATION ERROR'
    - 'Compilation failed; see the compiler'
    - '^Failed to compile\.$'
    - '^FAIL[ ]\S+[ ]\[build failed\]'
    - 'Error compiling Cython file:'
    - 'compilation aborted for \S+ \(code 1\)'
    - 'ERROR: compilation failed for package'
    - '^Error occurred prerendering page |^\[vite[:\w-]*\] .*(?:Transform failed|[Pp]arse error|Failed to (?:parse|resolve))|^Transform failed with \d+ errors?'
    - 'svelte-check found [1-9]\d* errors?'
  unless:
    - before: 3
      patterns:
        - '(?i)internal compiler error'
  quote: 3
  explanation: The compiler's own message is close to this line.
  examples:
    - 'error: could not compile `heat` (lib) due to 2 previous errors'

- id: other-exception
  title: The program stopped on an exception
  role: consequence
  verdict: code
  symptom: exception
  general: true
  # Below a failed test, since passing tests log exceptions too.
  priority: -6
  patterns:
    # Rust, Go, WebAssembly
    - 'thread ''[^'']*'' (?:\(\d+\) )?panicked at \S+:\d+: .+'
    - 'thread ''[^'']*'' (?:\(\d+\) )?panicked at '
    - '^panic: (?:runtime error|assignment to entry|interface conversion|(?:close of|send on) closed).+'
    - '^fatal error: (?:concurrent map|all goroutines are asleep)'
    - '\bwasm trap: .+'
    # JavaScript, the JVM, .NET
    - '^(?:Uncaught[ ])?(?:TypeError|ReferenceError|SyntaxError|RangeError)(?:[ ]\[\w+\])?:[ ].+ at[ ]\S'
    - '^(?:ReferenceError: \w+ is not defined|TypeError: (?:Cannot (?:read|set) propert|.+ is not a (?:function|constructor)))'
    - '^Error(?: \[ERR_(?:MODULE_NOT_FOUND|REQUIRE_ESM)\])?: (?:Cannot find (?:module|package) |require\(\) of ES Module)'
    - 'Exception in thread "main" java\.lang\.(?:NullPointer|Illegal(?:Argument|State)|\w*IndexOutOfBounds|ClassCast|NumberFormat|Arithmetic|NoSuchMethod|NoClassDefFound)\w+'
    - 'Unhandled [Ee]xception[.:] System\.(?:NullReference|Argument\w*|InvalidOperation|IndexOutOfRange|InvalidCast)Exception'
    # Ruby, PHP, R, Swift, Elixir
    - '\.rb:\d+:in .+ \((?:NoMethod|Name|Argument|Type|Load|Key|ZeroDivision)Error\)'
    - 'PHP Fatal error: (?:Uncaught|Cannot|Call to|Class|Declaration) '
    - '^Error(?: in .+)? ?: (?:could not find function|there is no package called|object .+ not found|subscript out of bounds|unused argument|non-numeric argument|argument .+ is missing)'
    - '\.swift:\d+: Fatal error: '
    - '\*\* \((?:UndefinedFunction|FunctionClause|Match|Argument|Key|CaseClause)Error\) '
  doubtful_with:
    - after: 1
      patterns: ['(?i)fetch failed|failed to fetch|TypeError: terminated|download|connection (?:reset|refused)|timed out|No space left']
  fingerprint: [line]
  quote: 3
  explanation: Nothing caught the exception, and nothing else in the log accounts for it.
  examples:
    - |
      thread 'main' panicked at src/mesh.rs:12:9:
      index out of bounds: the len is 3 but the index is 3
    - 'panic: runtime error: index out of range [3] with length 3'
    - "TypeError: Cannot read properties of undefined (reading 'cells')"
    - 'Exception in thread "main" java.lang.NullPointerException'
  near_misses:
    - |
      TypeError: fetch failed with no response from the server
          at node:internal/deps/undici/undici:12345:11

- id: r-halted
  title: An R script stopped on an error
  role: consequence
  verdict: code
  symptom: exception
  general: true
  priority: -7
  patterns: ['^Error(?:[ ]in[ ].+)?[ ]?:(?:[ ].+)?$']
  requires: [{next: 4, patterns: ['^Execution halted$']}]
  unless:
    # It may only pass on what the machine or the set-up has refused it.
    - before: 0
      after: 3
      patterns: ['(?i)connect|download|\bURL\b|time[d ]*out|permission|denied|no space|alloc|memory|shared object|\bopen|install|namespace|package']
  fingerprint: [line]
  quote: 2
  explanation: Nothing caught the error, and nothing else in the log accounts for it.
  examples:
    - |
      Error in solve.default(m) : system is computationally singular
      Calls: fit -> solve
      Execution halted
  near_misses:
    - |
      Error: cannot allocate vector of size 7.5 Gb
      Execution halted

# The message is the program's own, so only the crash report around it shows an exception.
- id: uncaught-error
  title: The program stopped on an exception
  role: consequence
  verdict: code
  symptom: exception
  general: true
  priority: -7
  fault: other-exception
  patterns:
    - '^(?:panic|(?:[A-Z]\w+)?Error):[ ].+'
    - '^Error[ ]in[ ].+[ ]:[ ].+'
  requires:
    - next: 25
      patterns: ['^Node\.js v\d+\.\d+\.\d+$', '^goroutine \d+ \[running\]:', '^Execution halted$', 'Rakefile:\d+:in ']
  doubtful_with:
    - before: 10
      after: 25
      patterns:
        - '(?i)fetch|download|connect|timed? ?out|network|socket|dial tcp|https?://|\bhttp|rate limit|status(?: ?code)?\W+[45]\d\d|unauthori[sz]ed|forbidden|denied|no space|memory|command failed|child_process|non-zero exit|install|token|credential'
        - '\bE(?:CONN\w+|AI_AGAIN|NOTFOUND|NOSPC|MFILE|BUSY|PERM|ACCES|PIPE|ADDRINUSE)\b|\bMPI_'
  unless:
    - within: 0
      exit_codes: any
  fingerprint: [line]
  quote: 3
  explanation: Nothing caught the exception, and nothing else in the log accounts for it.
  examples:
    - |
      Error: the manifest has no name
          at main (/src/heat/build.js:3:7)
      Node.js v22.3.0
    - |
      panic: the mesh has no cells
      goroutine 1 [running]:
  near_misses:
    - |
      Error: could not download the mesh
      Node.js v22.3.0

- id: shell-script-error
  title: A shell script has a mistake
  role: consequence
  verdict: code
  symptom: failed-check
  priority: 10
  patterns:
    - ': line \d+: (?P<message>syntax error(?: near unexpected token|: unexpected end of file).*|unexpected EOF while looking for matching.*|.+: (?:bad substitution|unbound variable))'
    - '\S+: \d+: (?P<message>Syntax error: .+|Bad substitution)'
    - '^(?P<message>ParserError: \S+\.ps1:\d+)|: line \d+: (?P<message>\$''\\r'': command not found)'
  fingerprint: [message]
  explanation: The shell could not parse the script, or met a variable that is not set. A value that the CI system fills in can cause this too, if it is empty or holds quotes.
  examples:
    - "./check.sh: line 12: syntax error near unexpected token `fi'"
