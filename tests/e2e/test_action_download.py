"""How the GitHub Action gets its binary."""

import shutil

import pytest
from daemon import ROOT
from github_stand_in import TOKEN, Fault, GitHub, Reply, refusal
from github_stand_in.state import Caller, Token
from runner import ACTION_REPOSITORY, TARBALL, Runner, publish_release, tarball


@pytest.fixture
def release(github, project):
    return publish_release(github)


@pytest.fixture
def runner(project, release, tmp_path):
    """Its Action has a builder that only says so."""
    action = tmp_path / "action"
    shutil.copytree(ROOT / "deploy" / "action", action / "deploy" / "action")
    for name in ("action.yml", "CMakeLists.txt"):
        shutil.copy(ROOT / name, action)
    for name in ("cmake", "db", "service", "signatures", "web"):
        (action / name).mkdir()
    (tmp_path / TARBALL).write_bytes(tarball())
    builder = action / "deploy" / "build-tarball"
    builder.write_text(f'#!/bin/sh\necho compiling\nmkdir -p "$1"\ncp {tmp_path / TARBALL} "$1"\n')
    builder.chmod(0o755)
    return Runner(project, tmp_path, action)


def builds(runner, **inputs):
    result = runner.job(install_only="true", **inputs)
    assert not result.has_failed and shutil.which("redherring", path=result.path[0]), result.log
    return "compiling" in result.log


def error_of(runner, **inputs):
    result = runner.job(**inputs)
    assert result.has_failed and "compiling" not in result.log and result.summary == ""
    (error,) = result.commands
    return error


def test_a_public_release_costs_no_quota(runner, github):
    assert not builds(runner) and github.user.quota.used == 0


def test_a_download_that_fails_its_checksum_is_not_run(runner, release):
    release.assets[f"v0.1.0/{TARBALL}"] += b"\0"
    assert "does not match its checksum" in error_of(runner)


@pytest.mark.parametrize("ref", ["v0.1.0", "trunk"])
@pytest.mark.parametrize(
    "reply, reason",
    [
        (refusal(403, "API rate limit exceeded"), "answered 403 API rate limit exceeded"),
        (refusal(404, "Not Found"), "pass a release-token"),
        (None, "Empty reply from server"),
    ],
)
def test_a_download_that_fails_is_no_reason_to_build(runner, github, ref, reply, reason):
    runner.ref = ref
    github.faults.append(Fault("GET", ACTION_REPOSITORY, reply, times=-1))
    assert reason in error_of(runner)
    assert builds(runner, build="true")


def test_a_release_without_this_machines_file_is_named(runner, release):
    del release.assets[f"v0.1.0/{TARBALL}"]
    assert f"has no file {TARBALL}" in error_of(runner)


def test_a_ref_that_is_no_release_is_built_once(runner, release):
    for runner.ref in (release.git.branches["trunk"], "trunk"):
        assert not builds(runner)
    release.git.advance("trunk", "2026-01-01T00:00:00Z")
    assert "trunk is not release v0.1.0" in error_of(runner, build="false")
    assert builds(runner, event="workflow_run")
    assert [builds(runner), builds(runner, event="workflow_run")] == [True, False]
    (runner.action / "service" / "new.cpp").touch()
    del release.git.branches["v0.1.0"]
    assert builds(runner)


def test_a_private_copy_is_read_with_a_token_of_its_own(runner, release, github):
    release.private, github.user.account = True, "lab"
    assert "pass a release-token" in error_of(runner)
    github.tokens["reader"] = Token(Caller({"login": "reader"}, {"contents": "read"}))
    for runner.ref in ("v0.1.0", "trunk"):
        assert not builds(runner, release_token="reader")


def test_a_server_that_wants_a_login_is_asked_through_its_api(runner, github):
    github.faults.append(Fault("GET", "/releases/download/", Reply(200, b"<html>Sign in</html>"), times=-1))
    assert not builds(runner)


def test_a_release_on_another_server_never_gets_the_jobs_token(runner, release, request):
    release.assets.clear()
    assert "name that in the input releases" in error_of(runner)
    other = GitHub()
    request.addfinalizer(other.close)
    original, address = publish_release(other), f"{other.api.url}/{ACTION_REPOSITORY}"
    assert not builds(runner, releases=address)
    original.private = True
    assert "answered 401" in error_of(runner, releases=address)
    assert not any("authorization" in call.headers for call in other.api.calls)
    assert not builds(runner, releases=f"{address}/", release_token=TOKEN) and other.complaints == []


def test_bad_inputs_are_named(runner):
    assert "must be auto, true or false" in error_of(runner, build="yes")
    assert "must be a repository's address" in error_of(runner, releases=ACTION_REPOSITORY)
