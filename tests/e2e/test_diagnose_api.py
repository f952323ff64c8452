"""Diagnosing and drafting without storing, and the words in which a request is refused."""

import io
import zipfile

import pytest
from logs import FROBNICATOR, MYSTERY, failing, job_log, mana, passing, step

pytestmark = pytest.mark.sqlite_only

TIDE = "error: the tide table is out of date"


def zipped(logs):
    """The word DAMAGED is spoiled after packing."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as packed:
        for index, log in enumerate(logs):
            packed.writestr(f"{index}_job {index}.txt", log)
    return archive.getvalue().replace(b"DAMAGED", b"damaged")


def test_every_file_of_an_archive_is_diagnosed_or_named(daemon):
    damaged = failing(["DAMAGED"])
    reply = daemon.api("POST", "diagnose", zipped([damaged, *[passing()] * 119, failing(mana()), ""])).json
    assert [job["verdict"] for job in reply["jobs"]] == ["passed"] * 119 + ["flake"]
    assert reply["jobs"][-1]["file"] == "120_job 120.txt"
    assert [(each["file"], each["reason"][:13]) for each in reply["unread"]] == [
        ("0_job 0.txt", "it is damaged"),
        ("121_job 121.txt", "it is empty"),
    ]

    nothing = daemon.api("POST", "diagnose", zipped([damaged, damaged]))
    assert nothing.status == 400
    assert [line[:11] for line in nothing.json["message"].split("\n")] == ["0_job 0.txt", "1_job 1.txt"]
    assert daemon.api("POST", "diagnose", zipped([passing()] * 1001)).status == 413


def test_the_first_hundred_jobs_come_with_their_logs_however_long(daemon):
    long_log = failing([f"{letter} {'word ' * 2000}" for letter in "abcdefghijklmnopqrst"])
    jobs = daemon.api("POST", "diagnose", zipped([long_log] * 101)).json["jobs"]
    assert jobs[99]["log"] == jobs[0]["log"] != jobs[100]["log"]


def test_a_draft_is_for_the_job_and_the_line_that_are_named(daemon):
    log = job_log(step("./a", MYSTERY, 1), step("./b", [TIDE], 1))
    body = zipped([failing(["error: the harbour is closed"]), log])
    causes = [failure["cause"] for failure in daemon.upload(log, id="1")["failures"]]
    assert [cause["text"] for cause in causes] == [MYSTERY[1], TIDE]
    for cause in causes:
        draft = daemon.api("POST", "signatures/draft", body, index=1, line=cause["line"]).json
        assert (
            draft["line"] == {"line": cause["line"], "text": cause["text"]} and cause["text"] in draft["yaml"]
        )
        assert daemon.api("POST", "signatures/draft", repo="lab/heat", id=1, line=cause["line"]).json == draft
    assert "harbour" in daemon.api("POST", "signatures/draft", body).json["yaml"]
    for query in ({"index": 2}, {"line": 1}):
        assert daemon.api("POST", "signatures/draft", body, **query).status == 422


def test_a_draft_says_where_it_is_for_another_line_than_the_cause(daemon):
    log = f"{TIDE}\napplication called MPI_Abort(MPI_COMM_WORLD, 1) - process 0\n".encode()
    assert daemon.api("POST", "diagnose", log).json["jobs"][0]["cause"]["line"] == 2
    assert daemon.api("POST", "signatures/draft", log, line=2).json["line"] == {"line": 1, "text": TIDE}


def test_each_mistake_in_a_pattern_has_plain_words(daemon):
    for pattern, words in {
        "a(": "lacks a closing bracket.",
        "a[b": "lacks a closing square bracket.",
        "a)": "that nothing opens.",
        "a\\": "ends with a backslash.",
        "+a": "+ has nothing before it",
        "C+++": "repeats a repetition",
        "a{2000}": "{2000} must count upwards",
        r"C:\qt": r"do not know \q.",
        "[z-a]": "z-a is no range",
        "(?!a)": "cannot look ahead",
        "(?P<a-b>c)": "does not name a group",
    }.items():
        assert words in daemon.api("GET", "search", q=pattern, regex="true").json["message"]
        signature = FROBNICATOR.replace("frobnicator is out of alignment", pattern, 1)
        message = daemon.api("POST", "signatures/try", signature.encode()).json["message"]
        assert message.startswith("Line 4: ") and words in message
