openapi: 3.1.0
info:
  title: redherring
  version: "1"
  description: >-
    Failed CI jobs, their causes and where they strike. Routes and members only grow. What is not known
    is null. Times are RFC 3339, and a date means its midnight in UTC. An unknown parameter is an error.
    Without `since`, a route covers all that is stored. Text that comes from a log is untrusted.
  license: {name: Apache-2.0, identifier: Apache-2.0}
security: [{token: []}, {cookie: []}]

paths:
  /api/v1/overview:
    get:
      summary: A period against the one before, and what is new, back or suspect
      parameters:
        - &repo {$ref: "#/components/parameters/repo"}
        - &workflow {$ref: "#/components/parameters/workflow"}
        - &branch {$ref: "#/components/parameters/branch"}
        - &since {$ref: "#/components/parameters/since"}
        - &until {$ref: "#/components/parameters/until"}
      responses:
        "200": {description: The overview, content: {application/json: {schema: {$ref: "#/components/schemas/Overview"}}}}
        default: &error {$ref: "#/components/responses/Error"}
  /api/v1/trends:
    get:
      summary: Jobs and failures over time, the oldest first
      description: The filters on failures narrow the failures, and leave `jobs` whole. Empty buckets are listed.
      parameters:
        - *repo
        - *workflow
        - *branch
        - *since
        - *until
        - &host {$ref: "#/components/parameters/host"}
        - &node {$ref: "#/components/parameters/node"}
        - &cluster {$ref: "#/components/parameters/cluster"}
        - &verdict {$ref: "#/components/parameters/verdict"}
        - &signature {$ref: "#/components/parameters/signature"}
        - &fingerprint {$ref: "#/components/parameters/fingerprint"}
        - &problem {$ref: "#/components/parameters/problem"}
        - {name: bucket, in: query, description: "`auto` is hours up to 3 days, days up to 120, then weeks, which start on Monday. `fit` is the same, but keeps to 160 buckets: it starts at the first job, and then joins weeks, if it must", schema: {enum: [hour, day, week, auto, fit], default: day}}
        - {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 1000}}
        - &cursor {$ref: "#/components/parameters/cursor"}
      responses:
        "200": {description: The buckets, content: {application/json: {schema: {$ref: "#/components/schemas/Trends"}}}}
        default: *error
  /api/v1/problems:
    get:
      summary: The problems with a hit in the period
      parameters:
        - *repo
        - *workflow
        - *branch
        - *since
        - *until
        - *host
        - *node
        - *cluster
        - *verdict
        - *signature
        - *fingerprint
        - *problem
        - {name: state, in: query, description: "One or more states, separated by commas. Those that are not `active` are then listed even without a hit in the period, after the others", schema: {type: string}}
        - {name: novelty, in: query, description: "`new`, `back` or `new,back`. Those that are back come first", schema: {type: string}}
        - {name: sort, in: query, description: "`cost` is the runner time lost. An `untimed` job ranks as the mean of its problem's other jobs or, without any, of all", schema: {enum: [hits, cost, last_seen], default: hits}}
        - &limit {$ref: "#/components/parameters/limit"}
        - *cursor
      responses:
        "200": {description: A page, content: {application/json: {schema: {$ref: "#/components/schemas/Problems"}}}}
        default: *error
  /api/v1/problem:
    get:
      summary: One problem, and where it strikes
      description: Its hits are at `/failures?problem=`, and over time at `/trends?problem=`. `repo` has no effect.
      parameters: [{name: id, in: query, required: true, schema: {type: integer}}, *repo, *workflow, *branch, *since, *until, &whole {$ref: "#/components/parameters/whole"}]
      responses:
        "200": {description: The problem, content: {application/json: {schema: {$ref: "#/components/schemas/ProblemDetail"}}}}
        default: *error
  /api/v1/tests:
    get:
      summary: Every test, the costliest first
      description: >-
        The filters choose the runs that are counted, and leave out the tests that have none. No filter changes
        a test's state.
      parameters:
        - *repo
        - *workflow
        - *branch
        - *since
        - *until
        - {name: job, in: query, description: The name of one job of the matrix, schema: {type: string}}
        - {name: state, in: query, schema: {enum: [flaky, broken, stable]}}
        - {name: q, in: query, description: "A part of its name or its parent's, in any case; or else a line that holds its name", schema: {type: string}}
        - {name: order, in: query, description: "`cost` is the runner time lost, and then the failures", schema: {enum: [cost, failures, rate, name], default: cost}}
        - *limit
        - *cursor
      responses:
        "200": {description: A page, content: {application/json: {schema: {$ref: "#/components/schemas/Tests"}}}}
        default: *error
  /api/v1/test:
    get:
      summary: One test, in each job of the matrix
      description: The filters narrow its counts and its strips of runs, and nothing else.
      parameters:
        - {name: repo, in: query, required: true, description: "OWNER/NAME, or GROUP/SUBGROUP/NAME", schema: {type: string}}
        - {name: name, in: query, required: true, schema: {type: string}}
        - {name: parent, in: query, description: "The test that runs it, if one does", schema: {type: string}}
        - *workflow
        - *branch
        - *since
        - *until
        - *whole
      responses:
        "200": {description: The test, content: {application/json: {schema: {$ref: "#/components/schemas/TestDetail"}}}}
        default: *error
  /api/v1/hosts:
    get:
      summary: Hosts and nodes, each compared with the rest of its pool; suspects first
      parameters: [*repo, *workflow, *branch, *since, *until, *host, *node, *cluster, *limit, *cursor, *whole]
      responses:
        "200": {description: A page, content: {application/json: {schema: {$ref: "#/components/schemas/Hosts"}}}}
        default: *error
  /api/v1/host:
    get:
      summary: One host or node; give one of `host` and `node`
      description: "`/failures`, `/problems` and `/trends` take the same parameter."
      parameters: [*host, *node, *cluster, *repo, *workflow, *branch, *since, *until]
      responses:
        "200": {description: "The host; 404 if it has no job in the period", content: {application/json: {schema: {$ref: "#/components/schemas/Host"}}}}
        default: *error
  /api/v1/images:
    get:
      summary: Runner images, their versions and regions, compared as hosts are; up to 100 of each, unless `whole`
      parameters: [*repo, *workflow, *branch, *since, *until, *whole]
      responses:
        "200": {description: The three lists, content: {application/json: {schema: {$ref: "#/components/schemas/Images"}}}}
        default: *error
  /api/v1/failures:
    get:
      summary: One row for each failed job, the newest first
      description: A page ends early, with `next` set, once its rows hold 3,000 failures.
      parameters:
        - *repo
        - *workflow
        - *branch
        - *since
        - *until
        - *host
        - *node
        - *cluster
        - *verdict
        - *signature
        - *fingerprint
        - *problem
        - {name: recovered, in: query, description: "Also list a job for what failed and then passed within it, even if the job passed", schema: {type: boolean, default: false}}
        - {name: mentions, in: query, description: "Only the jobs in which the signature with this id matched, and is not named as a cause", schema: {type: string}}
        - {name: order, in: query, schema: {enum: [newest, oldest], default: newest}}
        - *limit
        - *cursor
      responses:
        "200": {description: A page, content: {application/json: {schema: {$ref: "#/components/schemas/Failures"}}}}
        default: *error
  /api/v1/failure:
    get:
      summary: One job that failed or recovered from a failure, with every failure and its kept log
      parameters: [*repo, &job_id {name: id, in: query, description: The job's id, schema: {type: string}}]
      responses:
        "200": {description: The failure, content: {application/json: {schema: {$ref: "#/components/schemas/FailureDetail"}}}}
        default: *error
  /api/v1/logs:
    get:
      summary: A failure's kept log
      parameters: [*repo, *job_id]
      responses:
        "200": {description: The lines, content: {application/json: {schema: {$ref: "#/components/schemas/KeptLog"}}}}
        default: *error
    post:
      summary: Record a job from its log; never writes to GitHub
      parameters:
        - {name: repo, in: query, required: true, description: "OWNER/NAME, or GROUP/SUBGROUP/NAME", schema: {type: string}}
        - {name: id, in: query, description: "A repeated one counts once, and gets the first answer; random by default", schema: {type: string}}
        - {name: job, in: query, description: "The job's name; from the log by default", schema: {type: string}}
        - {name: runner, in: query, description: "The runner's name; from the log by default", schema: {type: string}}
        - {name: labels, in: query, description: "The runner's labels, separated by commas", schema: {type: string}}
        - {name: nodes, in: query, description: "The nodes that it ran on, as Slurm writes them: cn[01-04],gpu7", schema: {type: string}}
        - {name: cluster, in: query, description: "The cluster of those nodes; from the log by default", schema: {type: string}}
        - {name: sha, in: query, schema: {type: string}}
        - {name: branch, in: query, description: The default branch by default, schema: {type: string}}
        - {name: url, in: query, description: "A link to the job, by http or https. It becomes `source`", schema: {type: string}}
        - {name: default_branch, in: query, description: "The repository's, which is remembered; `main` or `master` until it is given", schema: {type: string}}
        - {name: workflow, in: query, schema: {type: string}}
        - {name: conclusion, in: query, description: From the log by default, schema: {enum: [success, failure]}}
        - {name: started_at, in: query, description: "For a failed job, by default `finished_at` less the time that its log's timestamps span, or that its scheduler reports", schema: {type: string}}
        - {name: finished_at, in: query, description: Now by default, schema: {type: string}}
      requestBody:
        description: One job's log, plain or compressed, of up to 2 GiB. A job that passed needs none.
        content: &log_body {application/octet-stream: {}}
      responses:
        "201": {description: The job as stored, content: {application/json: {schema: {$ref: "#/components/schemas/Failure"}}}}
        default: *error
  /api/v1/search:
    get:
      summary: The failures whose kept log has a line that matches
      description: >-
        A call reads logs for at most half a second, so a page may be short or empty while `next` is set.
        `first_seen`, `last_seen`, `hits` and `where` cover this page; `totals` has them for the whole.
      parameters:
        - {name: q, in: query, required: true, description: "A part of a line, as it was copied: spaces, colours and a timestamp do not count. Without a leading line number or \"Error:\", the rest must start a line. The first 1,000 bytes are sought", schema: {type: string}}
        - {name: regex, in: query, description: "`q` is an RE2 pattern, which is tried on each line as it is kept", schema: {type: boolean, default: false}}
        - {name: case, in: query, description: "Without it, case matters in a pattern and not in a text", schema: {enum: [match, ignore]}}
        - {name: totals, in: query, description: "Like `tally`, and give `totals`", schema: {type: boolean, default: false}}
        - {name: order, in: query, schema: {enum: [newest, oldest], default: newest}}
        - {name: tally, in: query, description: "Read on past `limit`, and count the matches that are not listed", schema: {type: boolean, default: false}}
        - *repo
        - *workflow
        - *branch
        - *since
        - *until
        - *host
        - *node
        - *cluster
        - *verdict
        - *signature
        - *fingerprint
        - *problem
        - *limit
        - *cursor
      responses:
        "200": {description: A page, content: {application/json: {schema: {$ref: "#/components/schemas/Search"}}}}
        default: *error
  /api/v1/signatures:
    get:
      summary: The whole catalog by id, with hits; with `repo`, that repository's own signatures too
      parameters: [*repo, *workflow, *branch, *since, *until]
      responses:
        "200": {description: The catalog, content: {application/json: {schema: {$ref: "#/components/schemas/Catalog"}}}}
        default: *error
  /api/v1/diagnose:
    post:
      summary: Diagnose a log, and store nothing
      parameters: [*repo]
      requestBody:
        description: A log, an excerpt or an archive, of up to 256 MiB and 1,000 jobs.
        content: *log_body
      responses:
        "200": {description: "One diagnosis for each job; 400 where none could be read", content: {application/json: {schema: {$ref: "#/components/schemas/Diagnosed"}}}}
        default: *error
  /api/v1/signatures/draft:
    post:
      summary: Draft a signature for the log in the body, or for the stored failure with this `repo` and `id`
      parameters:
        - *repo
        - *job_id
        - {name: verdict, in: query, schema: {enum: [flake, environment, code, unknown], default: code}}
        - {name: index, in: query, description: "The job's place among those that `/diagnose` gives for this body, from 0. By default, the first job with an unknown failure", schema: {type: integer, minimum: 0}}
        - {name: line, in: query, description: "Draft for the failure whose cause is on this line. By default, for the first unknown one", schema: {type: integer, minimum: 0}}
      requestBody: {content: *log_body}
      responses:
        "200": {description: "The draft; 422 if the log has no line to draft from", content: {application/json: {schema: {$ref: "#/components/schemas/Draft"}}}}
        default: *error
  /api/v1/signatures/find:
    post:
      summary: The signatures that fit some words or lines of a log, the best first, with those of each repository
      requestBody:
        description: Up to 64 KiB.
        content: {text/plain: {}}
      responses:
        "200": {description: The signatures, content: {application/json: {schema: {$ref: "#/components/schemas/FoundSignatures"}}}}
        default: *error
  /api/v1/signatures/try:
    post:
      summary: The stored failures that these signatures match, the newest first; stores nothing
      description: Pages are bounded in time, as those of `/search` are.
      parameters: [*repo, *workflow, *branch, *since, *until, *host, *node, *cluster, *verdict, *signature, *fingerprint, *problem, *limit, *cursor]
      requestBody:
        description: A signature file of up to 1 MiB and 20 signatures.
        content: {application/yaml: {}}
      responses:
        "200": {description: "A page; 422 with the line and the reason for a bad file", content: {application/json: {schema: {$ref: "#/components/schemas/Trial"}}}}
        default: *error
  /api/v1/filters:
    get:
      summary: The values for the filters, up to 200 of each, those with the most jobs first
      parameters: [*repo, *since, *until, {name: q, in: query, description: "Only the values that contain this, in any case", schema: {type: string}}]
      responses:
        "200": {description: "`repos` ignores `repo`", content: {application/json: {schema: {$ref: "#/components/schemas/Filters"}}}}
        default: *error
  /api/v1/audit:
    get:
      summary: What was written to GitHub and why, the newest first
      parameters: [*repo, *problem, *since, *until, *limit, *cursor]
      responses:
        "200": {description: A page, content: {application/json: {schema: {$ref: "#/components/schemas/Audit"}}}}
        default: *error
  /api/v1/status:
    get:
      summary: The queue, the totals and the versions
      responses:
        "200": {description: The status, content: {application/json: {schema: {$ref: "#/components/schemas/Status"}}}}
        default: *error
  /api/v1/session:
    get:
      summary: Whether this client may use the API
      security: []
      responses:
        "200": &session {description: The session, content: {application/json: {schema: {$ref: "#/components/schemas/Session"}}}}
        default: *error
    post:
      summary: Log in, for a cookie that lasts seven days; 401 for a wrong token
      security: []
      requestBody:
        content: {application/json: {schema: {type: object, required: [token], properties: {token: {type: string}}}}}
      responses: {"200": *session, default: *error}
    delete:
      summary: Log out, by clearing the cookie
      security: []
      responses: {"200": *session, default: *error}
  /api/v1/openapi.yaml:
    get:
      summary: This description
      security: []
      responses: {"200": {description: OpenAPI 3.1, content: {application/yaml: {}}}}
  /webhook:
    post:
      summary: GitHub's deliveries, signed in X-Hub-Signature-256
      security: []
      requestBody:
        description: Up to 25 MiB.
        content: {application/json: {}, application/x-www-form-urlencoded: {}}
      responses:
        "202": {description: "Stored, or of no interest", content: {application/json: {schema: {type: object, required: [status], properties: {status: {enum: [queued, ignored]}}}}}}
        default: *error
  /webhook/gitlab:
    post:
      summary: GitLab's deliveries, with the secret in X-Gitlab-Token, or signed in webhook-signature
      security: []
      requestBody:
        description: Up to 25 MiB.
        content: {application/json: {}}
      responses:
        "202": {description: "Stored, or of no interest", content: {application/json: {schema: {type: object, required: [status], properties: {status: {enum: [queued, ignored]}}}}}}
        default: *error
  /metrics:
    get:
      summary: Metrics for Prometheus
      responses:
        "200": {description: In Prometheus's text format, content: {text/plain: {schema: {type: string}}}}
  /healthz:
    get:
      summary: Whether it serves
      security: []
      responses:
        "200": {description: It does, content: {application/json: {schema: {type: object, required: [status], properties: {status: {const: ok}}}}}}

components:
  securitySchemes:
    token: {type: http, scheme: bearer, description: REDHERRING_API_TOKEN}
    cookie:
      type: apiKey
      in: cookie
      name: redherring_session
      description: From the login. It counts only together with the header `X-Requested-With`, of any value, which no other site can send.
  parameters:
    repo: {name: repo, in: query, description: "OWNER/NAME, or GROUP/SUBGROUP/NAME", schema: {type: string}}
    workflow: {name: workflow, in: query, description: Its name or its file's, schema: {type: string}}
    branch: {name: branch, in: query, schema: {type: string}}
    since: {name: since, in: query, description: By the time a job ended, schema: {type: string}}
    until: {name: until, in: query, description: Exclusive, schema: {type: string}}
    host: {name: host, in: query, schema: {type: string}}
    node: {name: node, in: query, description: "Short or full, in any case. Failures that a log blames on another node are left out", schema: {type: string}}
    cluster: {name: cluster, in: query, description: "`-` selects the jobs that name none", schema: {type: string}}
    verdict: {name: verdict, in: query, description: "That of a job's gravest failure; for `/problems`, the problem's own", schema: {enum: [flake, environment, code, unknown]}}
    signature: {name: signature, in: query, description: Of any of a job's failures, schema: {type: string}}
    fingerprint: {name: fingerprint, in: query, description: "A problem's, now or in release 0.1", schema: {type: string}}
    problem: {name: problem, in: query, description: A problem's id, schema: {type: integer}}
    limit: {name: limit, in: query, schema: {type: integer, minimum: 1, maximum: 1000, default: 100}}
    whole: {name: whole, in: query, description: "Give all of each list of places, nodes, images or jobs inside the answer", schema: {type: boolean, default: false}}
    cursor: {name: cursor, in: query, description: The `next` of the page before, schema: {type: string}}
  responses:
    Error:
      description: 400 for a bad request, 401 without access, 404, 413 for a body too large, 503 without the database or when busy
      content:
        application/problem+json:
          schema:
            type: object
            required: [type, title, status, detail]
            properties:
              type: &text {type: string}
              title: *text
              status: &count {type: integer}
              detail: *text
              message: {description: "The same for somebody who sees a page, and not the request", type: string}

  # Every member is always sent.
  schemas:
    Time: &time {type: string, format: date-time}
    Verdict: &a_verdict {enum: [flake, environment, code, unknown, passed]}
    Line:
      type: object
      properties:
        line: &maybe_count {type: [integer, "null"]}
        text: *text
    MarkedLog:
      description: The kept lines. A gap in their numbers stands for lines that were not kept.
      type: array
      items:
        type: object
        properties:
          line: *count
          text: *text
          mark: {description: "`cause` is that of the gravest problem, and `other-cause` another's", enum: [cause, evidence, consequence, other-cause, harmless, null]}
          signature: &maybe_text {type: [string, "null"]}
    Fix:
      type: object
      properties:
        summary: *text
        env: {type: object, additionalProperties: *text}
        command: *maybe_text
        stacks: &texts {type: array, items: *text}
        cost: *maybe_text
        proved: &flag {type: boolean}
        proof: *maybe_text
        safe: *flag
        already_set: *flag
        pass_through: *maybe_text
        ci: &other_than_github {enum: [gitlab, batch, null], description: "Null but for a job on GitLab, or a batch job's own output."}
    Step:
      type: object
      properties: {header: *maybe_text, name: *maybe_text, exit_code: *maybe_count, verdict: *a_verdict}
    Cause:
      description: Why one failure happened. A diagnosis repeats these members of its gravest.
      type: object
      properties:
        verdict: *a_verdict
        cause:
          type: [object, "null"]
          properties: {signature: *maybe_text, title: *maybe_text, line: *maybe_count, text: *text}
        explanation: *maybe_text
        evidence: &lines {type: array, items: {$ref: "#/components/schemas/Line"}}
        fixes: &fixes {type: array, items: {$ref: "#/components/schemas/Fix"}}
        references: *texts
        fingerprint: *maybe_text
        distinctive: *flag
        step: {oneOf: [{$ref: "#/components/schemas/Step"}, &nothing {type: "null"}]}
        tests_lost: {enum: [all, some, null]}
        interruption:
          type: [object, "null"]
          properties: {last_test: *maybe_text, silent_seconds: *maybe_count}
    JobFailure:
      description: >-
        One test or command that failed. Of those that share a fingerprint, only the first 20 have
        the explanation, fixes, references and all their evidence.
      allOf:
        - $ref: "#/components/schemas/Cause"
        - type: object
          properties:
            test: {description: Null outside tests, type: [string, "null"]}
            parent: {description: "The test that runs it, as CTest's runs GoogleTest's", type: [string, "null"]}
            rule: {description: The rule that decided its verdict; null if release 0.1 stored it, type: [string, "null"]}
            signature: {description: "The one behind the cause, also where the verdict is `unknown`", type: [string, "null"]}
            former_fingerprint: {description: "What release 0.1 keyed it by, where that differs", type: [string, "null"]}
            manner: {description: Tells apart two ways of failing under one fingerprint, type: [string, "null"]}
            tries: {description: "How often it was tried, and failed, within the job", type: integer}
            count: {description: "How many of the job's failures have its problem, itself included", type: integer}
    Assessment:
      description: The verdict once history is weighed too.
      type: object
      properties:
        verdict: *a_verdict
        reasons: *texts
        flaky_test:
          description: Set where a known flaky test failed as it is known to. The verdict stays `code`.
          type: [object, "null"]
          properties:
            name: *text
            parent: *maybe_text
            branch: {description: The one that the counts are of; null for all, type: [string, "null"]}
            failures: *count
            runs: *count
            places: {type: array, items: {$ref: "#/components/schemas/TestPlace"}}
    StoredFailure:
      allOf:
        - $ref: "#/components/schemas/JobFailure"
        - {type: object, properties: {problem: *count, assessment: {$ref: "#/components/schemas/Assessment"}}}
    Diagnosis:
      description: What one log says, as `classify --json` prints it. The schemas that use it add its `failures`.
      allOf:
        - $ref: "#/components/schemas/Cause"
        - $ref: "#/components/schemas/WholeLog"
    WholeLog:
      type: object
      properties:
        job: *maybe_text
        also:
          type: array
          items:
            type: object
            properties: {signature: *text, title: *text, role: {enum: [cause, consequence, harmless]}, verdict: *maybe_text, line: *count, count: *count}
        failed_steps: {type: array, items: {$ref: "#/components/schemas/Step"}}
        recovered: {description: What failed and then passed within the job, type: array, items: {$ref: "#/components/schemas/JobFailure"}}
        notices: {description: Each tells of a part of the log that could not be read, type: array, items: *text}
        runner:
          type: object
          properties:
            hostname: *maybe_text
            hostname_from: {enum: [header, output, null]}
            name: *maybe_text
            nodes: *texts
            nodes_at_fault: {description: "Those that the scheduler declared down or, without any, that a launcher could not reach", type: array, items: *text}
            kind: {enum: [hosted, self-hosted, null]}
            image: *maybe_text
            image_version: *maybe_text
            region: *maybe_text
            ci: *other_than_github
        batch:
          description: What a batch scheduler says of the job. Null unless the log is a batch job's output.
          type: [object, "null"]
          properties:
            scheduler: {enum: [slurm, pbs, lsf]}
            id: *maybe_text
            name: *maybe_text
            cluster: *maybe_text
            attempt: *maybe_count
            nodes: *texts
            state: {enum: [completed, failed, cancelled, out-of-memory, time-limit, preempted, node-failure, null]}
            exit_code: *maybe_count
            signal: *maybe_count
            seconds: *maybe_count
            limit_seconds: *maybe_count
            memory_bytes: *maybe_count
            limit_memory_bytes: *maybe_count
        tolerated: {description: What failed in a script that carried on and exited with 0, type: array, items: {$ref: "#/components/schemas/JobFailure"}}
    Failure:
      description: A diagnosis with its job.
      allOf:
        - $ref: "#/components/schemas/Diagnosis"
        - type: object
          properties:
            source: {description: The job's page, type: [string, "null"]}
            repo: *text
            id: *text
            run_id: *maybe_count
            attempt: *count
            workflow: *maybe_text
            workflow_file: *maybe_text
            event: *maybe_text
            sha: *maybe_text
            branch: *maybe_text
            from_fork: *flag
            allow_failure: {description: Its failure does not fail its pipeline, type: boolean}
            labels: *texts
            host: *maybe_text
            cluster_name: *maybe_text
            nodes: &job_nodes {description: The compute nodes that it ran on, type: array, items: *text}
            blamed_nodes: &blamed_nodes {description: "Those that its log singles out. Without any, its hits count against all", type: array, items: *text}
            finished_at: *time
            seconds: {description: How long it ran, type: [integer, "null"]}
            pull_requests: {type: array, items: *count}
            catalog_version: *maybe_text
            problem: {description: That of its gravest failure, type: [integer, "null"]}
            assessment: {description: "The gravest of its failures'. With several problems, the reasons are with each failure.", $ref: "#/components/schemas/Assessment"}
            failures:
              description: >-
                The gravest first. A row of a list has up to 300, of its first 20 problems and of the one
                that the filters ask for; `/failure` has them all.
              type: array
              items: {$ref: "#/components/schemas/StoredFailure"}
            recovered: {description: What failed and then passed within the job. It has no part in the verdict or in the next two counts, type: array, items: {$ref: "#/components/schemas/StoredFailure"}}
            failure_count: *count
            problem_count: *count
    FailureDetail:
      allOf:
        - $ref: "#/components/schemas/Failure"
        - type: object
          properties:
            repo_url: &repo_url {description: "Add /pull/N, /issues/N or /commit/SHA; on GitLab, /-/merge_requests/N or /-/commit/SHA. Null if only uploads have named it.", type: [string, "null"]}
            repo_forge: &repo_forge {description: Where `repo_url` leads, enum: [github, gitlab, null]}
            forge: {description: "Where the job ran, which may be a mirror. Null for an upload.", enum: [github, gitlab, null]}
            advice: &advice {description: What the verdict means for whoever made the change, type: string}
            log: {$ref: "#/components/schemas/MarkedLog"}
            known_tests: &known_tests {$ref: "#/components/schemas/KnownTests"}
    KnownTests:
      description: Of the tests that failed or recovered here, those that `/test` knows.
      type: array
      items: {type: object, properties: {name: *text, parent: *maybe_text}}
    Failures:
      type: object
      properties:
        failures: {type: array, items: {$ref: "#/components/schemas/Failure"}}
        total: *count
        next: *maybe_text
    KeptLog: {type: object, properties: {lines: *lines}}

    Totals:
      description: A failed job counts once, under its gravest verdict.
      type: object
      properties:
        jobs: {description: Those that passed or failed, type: integer}
        failed: *count
        flakes: {description: The hits of an overruled problem count as `unknown`, type: integer}
        environment: *count
        code: *count
        unknown: *count
        seconds_lost: {description: The runner time of the flakes, type: integer}
        untimed: {description: "The flakes that `seconds_lost` leaves out, since their duration is not known", type: integer}
        reruns: {description: Attempts of a run that had a flake and were followed by another, type: integer}
        flaky_tests: {description: "Failed jobs in which a test failed that is flaky now. They are among `code` and `unknown`", type: integer}
        recovered: {description: "Jobs that passed after something in them had failed. Under a filter on failures: jobs that recovered from all that it allows", type: integer}
    Overview:
      type: object
      properties:
        since: &maybe_time {type: [string, "null"], format: date-time}
        until: *time
        current: {$ref: "#/components/schemas/Totals"}
        previous: {description: "The period of the same length before; null without `since`", oneOf: [{$ref: "#/components/schemas/Totals"}, *nothing]}
        comparable: {description: "Whether jobs were being recorded in nine tenths of the period before. None were before the first that the filters allow, or in a pause of over 14 days", type: boolean}
        total_new: {description: "`/problems?novelty=new` lists them all", type: integer}
        total_back: *count
        new: {description: "Up to 10 problems whose `novelty` is `new`, the costliest first", type: array, items: &a_problem {$ref: "#/components/schemas/Problem"}}
        back: {description: Likewise, type: array, items: *a_problem}
        suspects: {description: Hosts and nodes, type: array, items: &a_host {$ref: "#/components/schemas/Host"}}
        standing_out: {description: The nodes whose state is `stands-out`, type: array, items: *a_host}
        machines: {description: The hosts and nodes that ran a job, type: integer}
        compared_machines: {description: Those whose state is not `uncompared`, type: integer}
    SignatureHits:
      description: The most hits first.
      type: array
      items: {type: object, properties: {id: *text, hits: *count}}
    SignatureTitles:
      description: The most hits first.
      type: array
      items: {type: object, properties: {id: *text, title: *text, verdict: *a_verdict, hits: *count}}
    Trends:
      type: object
      properties:
        bucket: {enum: [hour, day, week]}
        bucket_seconds: {description: "A bucket's length, which with `fit` may be several weeks", type: integer}
        buckets:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Totals"
              - type: object
                properties:
                  start: *time
                  signatures: {description: "Of the flakes, each under its first", $ref: "#/components/schemas/SignatureHits"}
        signatures: {description: "Of the flakes, each under its first", $ref: "#/components/schemas/SignatureTitles"}
        total: *count
        next: *maybe_text

    Problem:
      description: Its counts and times are those of the period.
      type: object
      properties:
        id: *count
        fingerprint: *text
        signature: *maybe_text
        title: *maybe_text
        text: {description: The cause's line in its latest hit, type: [string, "null"]}
        test: {description: "The test that it is about. Null for a fault of the infrastructure, and where many tests share it.", type: [string, "null"]}
        verdict: *a_verdict
        repo: *text
        repo_url: *repo_url
        hits: *count
        recovered: {description: Those of its hits that passed on another try within their job, type: integer}
        state: &problem_state {enum: [active, fix-proposed, watching, retired, regressed]}
        muted: *flag
        overruled: {description: A maintainer has said that it is no flake, type: boolean}
        issue: *maybe_count
        fix:
          description: The change that is meant to retire it, and the comparable jobs and the hits since.
          type: [object, "null"]
          properties:
            pull_request: *maybe_count
            sha: *maybe_text
            fixed_at: *maybe_time
            jobs_since: *count
            hits_since: *count
            before: {description: "The comparable jobs without the fix, from 90 days before it. Null until it is merged, and in a list unless `state` is given", type: [object, "null"], properties: {hits: *count, jobs: *count}}
            passes_needed: {description: "With `before`, while it is `watching`: how many more jobs must pass to retire it", type: [integer, "null"]}
        seconds_lost: {description: "The runner time of the jobs that it failed, whatever else failed in them", type: integer}
        untimed: &untimed {description: "The failed jobs that `seconds_lost` leaves out, since their duration is not known", type: integer}
        reruns: *count
        first_seen: *maybe_time
        last_seen: *maybe_time
        novelty: {description: "`new`: its first hit ever is in the period. `back`: it has regressed, or struck after 14 quiet days.", enum: [new, back, null]}
        sparkline: {description: Hits in 24 equal parts of the period, type: array, items: *count}
        next_step:
          type: object
          properties:
            action: {enum: [apply-fix, merge-fix, wait, drain-host, pin-image, fix-code, write-signature, investigate, none]}
            text: *text
    Problems:
      type: object
      properties: {problems: {type: array, items: *a_problem}, total: *count, next: *maybe_text}
    Shares:
      description: Up to 20 unless `whole`, the most hits first. `jobs` is null where passing jobs do not show the attribute. Where only some do, `sample` counts a fair sample of the jobs instead.
      type: array
      items: &a_share {type: object, properties: {name: *text, hits: *count, jobs: *maybe_count, sample: {type: [object, "null"], properties: {hits: *count, jobs: *count}}}}
    Where:
      type: object
      properties:
        repos: &shares {$ref: "#/components/schemas/Shares"}
        hosts: *shares
        nodes: {description: As the others, type: array, items: {allOf: [*a_share, {type: object, properties: {cluster_name: *maybe_text}}]}}
        images: *shares
        versions: *shares
        regions: *shares
        workflows: *shares
        branches: *shares
        jobs: *shares
    ProblemDetail:
      allOf:
        - *a_problem
        - type: object
          properties:
            jobs: {description: The repository's jobs in the period, type: integer}
            latest: {description: "The job of its latest hit in any period. Its `cause`, `evidence`, `fixes` and their like are this problem's", oneOf: [{$ref: "#/components/schemas/Failure"}, *nothing]}
            latest_in_period: {description: "Likewise, among the hits that the filters allow. `next_step` follows this one, if there is one", oneOf: [{$ref: "#/components/schemas/Failure"}, *nothing]}
            where: {$ref: "#/components/schemas/Where"}
            where_totals: {description: The full length of each list in `where`, type: object, additionalProperties: *count}
            began_with_image:
              type: [object, "null"]
              properties: {image: *text, version: *text, previous_version: *text, first_seen: *time, text: *text}
            known_tests: *known_tests

    TestCounts:
      type: object
      properties:
        state: {enum: [flaky, broken, stable]}
        runs: {description: The jobs that ran it, type: integer}
        failures: {description: The runs that count against it, type: integer}
        recovered: {description: Those of `failures` that passed on another try within their job, type: integer}
        excused: {description: "Other failed runs, which a fault of the machine explains", type: integer}
        own: {description: "Other failed runs, which are one pull request's or branch's own", type: integer}
        breakage:
          description: Where it is broken. The commit at fault is after `last_pass`, and no later than `first_failure`.
          type: [object, "null"]
          properties: {last_pass: *maybe_text, first_failure: *maybe_text, since: *time}
    TestPlace:
      description: All of a test's failures lie here, and luck is unlikely to explain that.
      type: object
      properties:
        kind: {description: "A `setting` is one value of the matrix, such as `openmpi`", enum: [setting, job, host, image]}
        name: *text
        failures: *count
        runs: *count
        runs_elsewhere: *count
        text: *text
    Test:
      description: Its state is the gravest that it has in any job of the matrix.
      allOf:
        - type: object
          properties:
            repo: *text
            repo_url: *repo_url
            repo_forge: *repo_forge
            name: *text
            parent: *maybe_text
            runner: {enum: [other, ctest, pytest, unittest, googletest, catch2, doctest, meson, automake, tap, julia, cargo]}
            seconds_lost: {description: Its share of the runner time of the jobs that it failed; null where none of them has a duration, type: [integer, "null"]}
            untimed: *untimed
            places: {description: None for a stable test, type: array, items: {$ref: "#/components/schemas/TestPlace"}}
            issue: {description: That of its latest problem that has one; null for a stable test, type: [integer, "null"]}
            settled: {description: "Each of its problems is muted, or has a merged fix", type: boolean}
        - $ref: "#/components/schemas/TestCounts"
    Tests:
      type: object
      properties:
        tests:
          type: array
          items: {$ref: "#/components/schemas/Test"}
        total: *count
        next: *maybe_text
        states: {description: "The tests that the filters allow, but for `state`", type: object, properties: {flaky: *count, broken: *count, stable: *count}}
        jobs: {description: The values for `job`, type: array, items: *text}
        omits_expired: &omits_expired {description: "Old runs are kept as totals for each job and month. Some are left out, since the filters would divide them", type: boolean}
    TestDetail:
      allOf:
        - $ref: "#/components/schemas/Test"
        - type: object
          properties:
            omits_expired: *omits_expired
            command: {description: Runs it over and over, type: [string, "null"]}
            jobs:
              description: The jobs of the matrix that ran it in the period, the gravest first. Up to 50, unless `whole`.
              type: array
              items: {$ref: "#/components/schemas/TestInJob"}
            total_jobs: *count
            passes_needed: {description: "If it is flaky: the most further passes that it needs in any job to be stable", type: [integer, "null"]}
            problems:
              description: Up to 20, from the latest 100 failures of the kind that `latest` is.
              type: array
              items: {type: object, properties: {id: *count, title: *maybe_text, text: *maybe_text, verdict: *a_verdict, state: *problem_state, issue: *maybe_count}}
            total_problems: *count
            latest:
              description: Its latest failure that counts against it or, without one, its latest of any kind.
              type: [object, "null"]
              properties: {id: *text, job: *maybe_text, finished_at: *time, result: &run_result {enum: [passed, failed, recovered, excused, own]}, failure: {$ref: "#/components/schemas/JobFailure"}}
    TestInJob:
      allOf:
        - $ref: "#/components/schemas/TestCounts"
        - type: object
          properties:
            workflow: *maybe_text
            job: *maybe_text
            passes_needed: {description: "If it is flaky: the further passes that make it stable", type: [integer, "null"]}
            strip:
              description: The latest 60 of its `runs`, the oldest first.
              type: array
              items:
                type: object
                properties:
                  result: *run_result
                  finished_at: *time
                  sha: *maybe_text
                  branch: *maybe_text
                  host: *maybe_text
                  id: {description: "The job's, for `/failure`; null where the test passed, or the job has no diagnosis", type: [string, "null"]}

    Rate:
      description: "`low` and `high` bound an exact 95% interval."
      type: object
      properties: {hits: *count, jobs: *count, rate: &number {type: number}, low: *number, high: *number}
    Comparison:
      description: One host's hits against those of the rest of its pool, on comparable jobs.
      type: object
      properties:
        signature: {description: Null for all failures of its class together, type: [string, "null"]}
        own: {$ref: "#/components/schemas/Rate"}
        rest: {$ref: "#/components/schemas/Rate"}
        since: {description: Set where only the latest week shows it, type: [string, "null"], format: date-time}
        p_value: {description: Corrected for the number of comparisons; null unless it is below 0.05, type: [number, "null"]}
        text: {type: string, examples: ["gpu-07: 12 of 40 jobs; the rest of its pool: 9 of 760"]}
    Standing:
      type: object
      properties:
        name: *text
        kind: {enum: [host, node, image, version, region]}
        jobs: {description: "The jobs known to have run there. No rate follows from it unless `rated`.", type: integer}
        hits: {description: "Its jobs that failed, or recovered from a failure, without those whose logs blame another node", type: integer}
        infrastructure_hits: {description: "Those with a fault of the infrastructure, whatever else failed", type: integer}
        recovered: {description: Those of `hits` that passed on another try within their job, type: integer}
        left_to_nodes: {description: "Of a host: those of `infrastructure_hits` that count against compute nodes instead. Of a node: its jobs whose logs blame another", type: integer}
        from_forks: {description: "Further ones of `infrastructure_hits`, which count against nothing", type: integer}
        rated: {description: Passing jobs name it too, type: boolean}
        rate: {description: "Of faults of the infrastructure. Unless `rated`, it is of a fair sample of the jobs, as the comparisons then are", oneOf: [{$ref: "#/components/schemas/Rate"}, *nothing]}
        suspect: *flag
        state:
          description: "`stands-out`: a node to keep jobs away from, which no comparison of rates singles out. `uncompared`: no rate, or nothing to compare with."
          enum: [suspect, stands-out, recovered, normal, uncompared]
        comparison: {description: For all failures of the infrastructure, oneOf: [&a_comparison {$ref: "#/components/schemas/Comparison"}, *nothing]}
        findings: {description: "What makes it suspect, or did before it recovered", type: array, items: *a_comparison}
        cluster: {description: "`code` and `unknown` failures that cluster here across unrelated commits", oneOf: [*a_comparison, *nothing]}
        signatures: {$ref: "#/components/schemas/SignatureHits"}
        pools: {description: "Each pool's labels, joined by commas", type: array, items: *text}
        last_seen: *time
    Host:
      allOf:
        - &a_standing {$ref: "#/components/schemas/Standing"}
        - type: object
          properties:
            hostname: *text
            hosted: {description: "One of GitHub's, whose name many machines share", type: boolean}
            runners: {description: Up to 20, type: array, items: *text}
            total_runners: *count
            advice: *maybe_text
            exclude: {description: "For a node that is suspect or stands out, Slurm's option", type: [string, "null"]}
            cluster_name: {description: "A node's cluster, where it is known", type: [string, "null"]}
            declared_down: {description: "Under how many jobs of the last 30 days the scheduler said that the node failed", type: integer}
            explained_by: {description: "The node that accounts for its hits, in jobs that they shared", type: [string, "null"]}
            alike: {description: The nodes that shared too many of its jobs to be told from it, type: array, items: *text}
    Hosts:
      type: object
      properties:
        hosts: {type: array, items: *a_host}
        total: *count
        next: *maybe_text
        nodes: {description: "The first `limit` of them, unless `whole`", type: array, items: *a_host}
        total_nodes: *count
        jobs: {description: "All jobs of the period, whether or not they name a host", type: integer}
        exclude: {description: "For the nodes that are suspect or stand out. Where several clusters have such nodes, only for the cluster without a name", type: [string, "null"], examples: ["--exclude=cn017,cn031"]}
        clusters: {description: Each with its own list, type: array, items: {type: object, properties: {name: *maybe_text, nodes: *count, exclude: *maybe_text}}}
        signatures: {description: Those of the infrastructure, $ref: "#/components/schemas/SignatureTitles"}
    Images:
      type: object
      properties: {images: &standings {type: array, items: *a_standing}, versions: *standings, regions: *standings, total_images: *count, total_versions: *count, total_regions: *count}

    Match:
      description: A failed job in brief, with the gravest of its hits that the filters allow; `/failure` has the rest.
      type: object
      properties:
        repo: *text
        id: *text
        job: *maybe_text
        workflow: *maybe_text
        branch: *maybe_text
        host: *maybe_text
        cluster_name: *maybe_text
        nodes: *job_nodes
        blamed_nodes: *blamed_nodes
        finished_at: *time
        verdict: *a_verdict
        signature: *maybe_text
        problem: *count
    Progress:
      type: object
      properties:
        scanned: {description: "The failures gone through so far, with those of earlier pages", type: integer}
        read: {description: Those of them that have a kept log, type: integer}
        expired: {description: "Those of `total` that have none, since it expired or never arrived", type: integer}
        keep_logs_days: *count
        total: {description: The failures that the filters allow, type: integer}
        next: *maybe_text
    LineMatch:
      allOf:
        - $ref: "#/components/schemas/Match"
        - type: object
          properties:
            count: {description: The lines that match, type: integer}
            lines:
              description: The first three, each as the text before the match, the match and the text after.
              type: array
              items: {type: object, properties: {line: *count, before: *text, match: *text, after: *text}}
    SearchTotals:
      description: Of this page and all earlier ones.
      type: object
      properties:
        hits: *count
        first_seen: *maybe_time
        last_seen: *maybe_time
        first: &maybe_line_match {oneOf: [{$ref: "#/components/schemas/LineMatch"}, {type: "null"}]}
        last: *maybe_line_match
        expired_before: {description: "The failures before `first` that have no kept log, and may have had the line", type: integer}
        where: {description: With every place, $ref: "#/components/schemas/Where"}
    Search:
      allOf:
        - $ref: "#/components/schemas/Progress"
        - type: object
          properties:
            matches: {type: array, items: {$ref: "#/components/schemas/LineMatch"}}
            hits: *count
            first_seen: *maybe_time
            last_seen: *maybe_time
            where: {$ref: "#/components/schemas/Where"}
            without_prefix: {description: "`q` without its leading line number or \"Error:\", which may find more", type: [string, "null"]}
            totals: {oneOf: [{$ref: "#/components/schemas/SearchTotals"}, {type: "null"}]}
    Trial:
      allOf:
        - $ref: "#/components/schemas/Progress"
        - type: object
          properties:
            faults: {description: "What `signatures test` would report; on the first page only", type: array, items: *text}
            untried: {description: "The logs of this page of which too little is kept to diagnose them again", type: integer}
            matches:
              type: array
              items:
                allOf:
                  - $ref: "#/components/schemas/Match"
                  - type: object
                    properties:
                      wins: {description: "No other signature would outrank it in one of the job's failures. `verdict` is that of the first failure that it decides, or else of the gravest.", type: boolean}
                      new_verdict: *a_verdict
                      line: {description: The line of the cause that it would have, $ref: "#/components/schemas/Line"}
    Draft:
      type: object
      properties:
        yaml: *text
        line:
          description: The line that it matches. That is the `line` asked for, unless that only tells how the program ended. Null where none was asked for.
          oneOf: [{$ref: "#/components/schemas/Line"}, {type: "null"}]
    Diagnosed:
      type: object
      properties:
        jobs:
          type: array
          items:
            allOf:
              - $ref: "#/components/schemas/Diagnosis"
              - type: object
                properties:
                  failures: {description: The gravest first, type: array, items: {$ref: "#/components/schemas/JobFailure"}}
                  advice: *advice
                  log: {description: Empty after the first 100 jobs once those before it have 16 MiB of lines, $ref: "#/components/schemas/MarkedLog"}
                  file: {description: Its path in the archive, type: [string, "null"]}
        unread:
          description: The archive's files that could not be read. `file` is null where that is the rest of the body.
          type: array
          items: {type: object, properties: {file: *maybe_text, reason: *text}}
    CatalogEntry:
      type: object
      properties:
        id: *text
        title: *text
        verdict: *maybe_text
        patterns: *texts
        role: {enum: [cause, consequence, harmless, marker, blocker]}
        symptom: {description: How something ended where it matches, type: [string, "null"]}
        fault: *text
        explanation: *maybe_text
        fixes: *fixes
        references: *texts
        examples: *texts
        file: *text
        conditions:
          description: What must hold besides a pattern's match. Each is a sentence, and the patterns that it speaks of.
          type: array
          items: {type: object, properties: {text: *text, patterns: *texts}}
        repo: {description: The repository whose own signature it is, type: [string, "null"]}
        hits: {description: The jobs in which it is a failure's cause, type: integer}
        mentions: {description: "The other jobs in which it matched: as a consequence, say, or with unknown blame", type: integer}
        last_seen: *maybe_time
    Catalog:
      type: object
      properties:
        version: *text
        signatures: {type: array, items: {$ref: "#/components/schemas/CatalogEntry"}}
        own_signatures: {description: "Those of each repository but `repo`", type: array, items: {$ref: "#/components/schemas/CatalogEntry"}}
    FoundSignatures:
      type: object
      properties:
        signatures:
          type: array
          items:
            type: object
            properties:
              id: *text
              repo: *maybe_text
              by:
                description: >-
                  `cause`: it would be the cause, were the text a log. `match`: it matches. `pattern`: a pattern does, and
                  its conditions ask for more. `example`: an example holds the text. `name`: its id, title or
                  file's path has each word. `words`: the rest of it has.
                enum: [cause, match, pattern, example, name, words]
    Filters: {type: object, properties: {repos: *texts, workflows: *texts, branches: *texts, total_repos: *count, total_workflows: *count, total_branches: *count}}
    Audit:
      type: object
      properties:
        audit:
          type: array
          items:
            type: object
            properties: {id: *count, at: *time, repo: *text, action: *text, number: *maybe_count, body: *maybe_text, reason: *maybe_text, actor: *maybe_text, outcome: *text, error: *maybe_text, problem: *maybe_count}
        next: *maybe_text
    Session:
      type: object
      properties:
        authenticated: *flag
        login: {description: "`token`: it takes the operator's token. `none`: a local trial. `closed`: no token is set.", enum: [token, none, closed]}
        demo: {description: The data is made up, type: boolean}
    Status:
      type: object
      properties:
        queue:
          type: object
          properties:
            pending: {description: "Waiting, running and delayed tasks", type: integer}
            failed: {description: Parked tasks, type: integer}
            errors:
              description: Up to 50 tasks whose last try failed or met a rate limit.
              type: array
              items: {type: object, properties: {kind: *text, attempts: *count, parked: *flag, queued_at: *time, reason: *text}}
        repositories:
          description: Up to 100 that GitHub has reported, those with an error first.
          type: array
          items: {type: object, properties: {repo: *text, polled_at: *maybe_time, poll_error: *maybe_text, settings_error: *maybe_text, webhook_error: *maybe_text}}
        jobs: *count
        failures: *count
        problems: *count
        passing_logs:
          description: How many passing jobs' logs were read, were not to be had, or were left out to save the quota.
          type: object
          properties: {share: {type: string, examples: [25%, none, all]}, read: *count, missing: *count, left_out: *count}
        installation:
          description: Null for the demo.
          type: [object, "null"]
          properties:
            database: {description: "A path, or an address without its password", type: string}
            signature_folders: {type: array, items: *text}
        dry_run: *flag
        demo: *flag
        version: *text
        catalog: {type: object, properties: {version: *text, signatures: *count}}
