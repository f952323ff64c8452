"""Finding a line in the kept logs, and a signature in the catalog."""

import json

import pytest
from ctest_logs import RACE, ctest
from daemon import ROOT, redherring, wait_until
from github_stand_in import Fault, refusal
from logs import FROBNICATOR, MYSTERY, failing, mana, on_machine
from postgres import execute
from story import hit

UCX_LINE = mana()[0]
STAMP = "2026-08-07T05:36:31.5925907Z"


def found(daemon, q, **query):
    return sorted(match["id"] for match in daemon.get("search", q=q, **query)["matches"])


def signatures_for(daemon, text):
    answer = daemon.api("POST", "signatures/find", text.encode())
    assert answer.status == 200, answer.body
    return [(each["id"], each["by"]) for each in answer.json["signatures"]]


def entry(daemon, id, **query):
    return next(each for each in daemon.get("signatures", **query)["signatures"] if each["id"] == id)


def count_rows(database, table):
    return int(execute(database, f"SELECT count(*) FROM {table}")[0])


@pytest.mark.sqlite_only
def test_a_line_is_found_however_it_was_copied(daemon):
    daemon.upload(failing(mana()), id="mana")
    others = ["Error: 3 tests failed", "tests failed twice", "a timeout is set", "took [5ms] or 2s]"]
    long_line = "the table has " + "tide " * 400
    secret = "git clone https://me:hunter2hunter2@git.example.org/heat"
    daemon.upload(failing([*others, long_line, secret, *MYSTERY]), id="other")

    squeezed = " ".join(UCX_LINE.split())
    for copy in [
        "UCX ERROR",
        "UCX \t\u00a0 ERROR mana_0",
        "…" + squeezed[20:70] + "…",
        f"{STAMP} UCX ERROR mana_0",
        f"test (mpich)\tRun the tests\t{STAMP} {UCX_LINE}",
        f"2026-08-07T05:36:31.592590Z 01E {UCX_LINE}",
        f"Fri, 07 Aug 2026 05:36:31 GMT {UCX_LINE}",
        f"22:{STAMP} {UCX_LINE}",
        *(lead + squeezed for lead in ["Error: ", "##[error]", "22 ", "   22\t", "22:", "> 22 | "]),
        *(lead + squeezed for lead in ["22 Error: ", "22 05:36:31 ", "[2026-08-07 05:36:31] "]),
        *(
            f"{esc}[31;1mUCX ERROR{esc}[0m mana_0"
            for esc in ["\x1b", "^[", r"\033", r"\x1b", "␛", "\ufffd", ""]
        ),
    ]:
        assert found(daemon, copy) == ["mana"], copy
    for copy in [long_line, secret, "3 tests failed", "Error: 3 tests", "7 cleaning up"]:
        assert found(daemon, copy) == ["other"], copy
    assert found(daemon, "Error: Process completed") == ["mana", "other"]
    # What stands in front may be the program's own words.
    for text in ["Error: timeout", "4 tests failed", "[7ms]", STAMP, "Error: UCX ERROR"]:
        assert found(daemon, text) == [], text
    assert daemon.get("search", q="Error: UCX ERROR")["without_prefix"] == "UCX ERROR"
    (line,) = daemon.get("search", q="Error: Process  completed", limit=1)["matches"][0]["lines"]
    assert (line["before"], line["match"]) == ("##[error]", "Process completed")


@pytest.mark.sqlite_only
def test_case_is_a_choice_whose_defaults_stay(daemon):
    daemon.upload(failing(mana()), id="1")
    for regex, case, is_found in [
        ("", "", True),
        ("", "match", False),
        ("true", "", False),
        ("true", "ignore", True),
    ]:
        assert bool(found(daemon, "ud qp", regex=regex, case=case)) == is_found
        assert found(daemon, "UD QP", regex=regex, case=case) == ["1"]


def test_totals_are_whole_and_say_what_was_not_read(start, database, project):
    daemon = start()
    for day in range(1, 26):
        log = failing(MYSTERY, on_machine(f"gpu-{day}", f"gpu-{day}"))
        daemon.upload(log, id=day, finished_at=f"2020-08-{day:02}")
    project.github.faults.append(Fault("GET", "/logs$", refusal(410, "Gone"), times=10))
    daemon.settle(project.job(project.start_run(), name="no log", conclusion="failure"))
    assert daemon.get("search", q="frobnicator", totals="true")["totals"]["expired_before"] == 0
    execute(database, "DELETE FROM kept_logs WHERE job_id IN (SELECT id FROM jobs ORDER BY id LIMIT 3)")

    whole = daemon.get("search", q="frobnicator", totals="true", limit=1)
    totals = whole["totals"]
    assert [whole[key] for key in ("total", "scanned", "read", "expired")] == [26, 26, 22, 4]
    assert (totals["hits"], len(totals["where"]["hosts"]), totals["expired_before"]) == (22, 22, 3)
    assert (totals["first"]["id"], totals["last"]["id"]) == ("4", "25")

    # This process remembers nothing of the earlier page, as another replica would not.
    cursor = daemon.get("search", q="frobnicator", limit=10)["next"]
    rest = daemon.get("search", q="frobnicator", totals="true", cursor=cursor)
    assert (rest["hits"], rest["read"], rest["totals"]) == (12, 22, totals)

    trial = daemon.api("POST", "signatures/try", FROBNICATOR.encode()).json
    assert (len(trial["matches"]), trial["read"], trial["expired"], trial["untried"]) == (22, 22, 4, 0)


def test_a_search_reads_only_logs_that_may_match_and_older_ones_are_prepared(start, database):
    daemon = start()
    daemon.upload(failing(mana()), id="mana")
    daemon.upload(failing(MYSTERY), id="mystery")
    daemon.stop()
    filters = execute(database, "SELECT job_id, length(bits) FROM log_filters ORDER BY job_id")
    for table in ("log_filters", "mentions"):
        execute(database, f"DELETE FROM {table}")

    daemon = start()
    assert found(daemon, "frobnicator") == ["mystery"]
    wait_until(lambda: count_rows(database, "log_filters") == 2)
    assert execute(database, "SELECT job_id, length(bits) FROM log_filters ORDER BY job_id") == filters
    assert entry(daemon, "mpich-init-abort")["mentions"] == 1

    daemon.upload(failing(MYSTERY), id="new")
    execute(database, "UPDATE kept_logs SET lines = 'unreadable' WHERE job_id = (SELECT min(id) FROM jobs)")
    assert found(daemon, MYSTERY[1]) == ["mystery", "new"]
    assert found(daemon, r"(sprocket|frobnicator) is \w+ of alignment", regex="true") == ["mystery", "new"]
    assert daemon.api("GET", "search", q="failed to create").status == 503


@pytest.mark.sqlite_only
def test_pasted_text_and_words_find_their_signatures(daemon):
    line = (ROOT / "examples/mana.log").read_text().splitlines()[21]
    bare = line.split(" ", 1)[1]
    for text in [line, bare, f"Error: {bare}", f"[1,3]<stderr>:{bare}", f"22 | {bare}", "\r\n".join(mana())]:
        assert signatures_for(daemon, text)[0] == ("ucx-mana-ud-qp", "cause"), text
    assert signatures_for(daemon, "Error: Process completed with exit code 137.")[0][0] == "step-killed"
    assert ("ucx-mana-ud-qp", "words") in signatures_for(daemon, "UCX_TLS")
    assert ("ompi-init-twice", "name") in signatures_for(daemon, "openmpi")
    assert signatures_for(daemon, "the frobnicator hums") == []
    assert daemon.api("POST", "signatures/find", bytes(range(256))).status == 200
    assert daemon.api("POST", "signatures/find", b"x" * 70_000).status == 413


@pytest.mark.sqlite_only
def test_a_pasted_line_finds_its_test(daemon):
    daemon.upload(ctest(halo_exchange=RACE))
    for text in ["HALO", f"{STAMP} \t  3 - halo_exchange (Failed)"]:
        assert [test["name"] for test in daemon.get("tests", q=text)["tests"]] == ["halo_exchange"]
    assert daemon.get("tests", q="3 - halo_exchange_2 (Failed)")["tests"] == []


def test_conditions_are_in_plain_words(tmp_path):
    (tmp_path / "own.yaml").write_text(
        FROBNICATOR
        + """\
  ends_within: 10
  requires: [{before: 3, patterns: [restart]}, {within: 5, optional: true, patterns: [rank]}]
  unless: [{next: 1, patterns: [retrying, resumed]}, {after: 20, exit_codes: [124, 137-139]}]
"""
    )
    shown = redherring("signatures", "show", "frobnicator-drift", "--json", "--signatures", tmp_path)
    assert [(each["text"], each["patterns"]) for each in json.loads(shown.stdout)["conditions"]] == [
        ("It counts only if this stands on its line or in the 3 lines before it:", ["restart"]),
        ("It does not count if one of these stands in the line after it:", ["retrying", "resumed"]),
        (
            "It does not count if the step ends with the exit code 124 or 137 to 139"
            " on its line or in the 20 lines after it.",
            [],
        ),
        (
            "The command or the test must end within 10 lines of it."
            " Otherwise the run is taken to have survived it.",
            [],
        ),
    ]


def test_a_consequence_is_counted_and_the_causes_line_is_not_one(daemon, database):
    diagnosis = daemon.upload(failing(mana()), id="1")
    daemon.upload(failing(mana()), id="2", repo="lab/wave")
    daemon.upload(failing(MYSTERY), id="3")
    lines = {each["line"] for each in diagnosis["also"] if each["role"] == "consequence"}
    assert lines and diagnosis["cause"]["line"] not in lines

    counts = [entry(daemon, id) for id in ("mpich-init-abort", "ucx-mana-ud-qp")]
    assert [(each["hits"], each["mentions"]) for each in counts] == [(0, 2), (2, 0)]
    assert entry(daemon, "mpich-init-abort", repo="lab/wave")["mentions"] == 1
    listed = daemon.get("failures", mentions="mpich-init-abort", order="oldest")["failures"]
    assert [each["id"] for each in listed] == ["1", "2"]

    # As an earlier release stored it.
    own = {"signature": "ucx-error", "role": "consequence", "line": diagnosis["cause"]["line"], "count": 1}
    also = f'"also":[{json.dumps(own)},'
    execute(database, f"""UPDATE diagnoses SET diagnosis = replace(diagnosis, '"also":[{{', '{also}{{')""")
    assert count_rows(database, f"diagnoses WHERE diagnosis LIKE '%{also}%'") == 2
    assert daemon.get("failure", repo="lab/heat", id="1")["also"] == diagnosis["also"]


def test_a_repositorys_own_signature_is_in_the_catalog(daemon, project):
    project.repo.files[".github/redherring/signatures/own.yaml"] = FROBNICATOR
    daemon.settle(hit(project, output=MYSTERY))
    catalog = daemon.get("signatures")
    (own,) = catalog["own_signatures"]
    assert (own["id"], own["repo"], own["hits"]) == ("frobnicator-drift", "lab/heat", 1)
    assert {each["repo"] for each in catalog["signatures"]} == {None}
    assert entry(daemon, "frobnicator-drift", repo="lab/heat") == own
    assert daemon.get("signatures", repo="lab/heat")["own_signatures"] == []
    first = daemon.api("POST", "signatures/find", MYSTERY[1].encode()).json["signatures"][0]
    assert first == {"id": "frobnicator-drift", "repo": "lab/heat", "by": "cause"}
