"""docs/reference/settings.md"""

from daemon import CLOSED_URL, wait_until
from github_stand_in import TOKEN
from logs import FROBNICATOR, MYSTERY, NO_PROVIDER, failing, mana
from project import Project, job_id

SETTINGS = ".github/redherring.yml"
SIGNATURES = ".github/redherring/signatures"


def fail(project, number, output, **fields):
    return project.job(project.start_run(project.open_pull(number), **fields), failing(output))


def test_the_daemon_reads_its_file_and_flags_and_variables_override_it(user, github, project):
    files = {"token": TOKEN, "hook": "from a file", "api": "also-from-a-file"}
    for name, secret in files.items():
        user.write(f"xdg/redherring/secrets/{name}", secret + "\n")
    user.write("xdg/redherring/ours/frobnicator.yaml", FROBNICATOR)
    config = user.configure(
        "xdg/redherring/config.yml",
        listen="127.0.0.1:0",
        db="history.db",
        signatures=["ours"],
        dry_run=True,
        github_api_url=CLOSED_URL,  # The variable overrides it.
        github_token_file="secrets/token",
        webhook_secret_file="secrets/hook",
        api_token_file="secrets/api",
    )
    daemon = user.serve(listen=None, XDG_CONFIG_HOME=user.home / "xdg", GITHUB_TOKEN=None)
    daemon.secret, daemon.api_token = files["hook"], files["api"]
    daemon.settle(fail(project, 1, MYSTERY))
    daemon.wait_for_output("FROB_ALIGN")
    assert github.writes == [] and (config.parent / "history.db").exists()

    overridden = user.serve("--config", config, "--db", user.home / "other.db", REDHERRING_API_TOKEN="newer")
    assert overridden.counts() == (0, 0)


def test_a_mistake_in_the_daemons_file_stops_the_command(user):
    for command, text, reasons in [
        (["serve"], "dry_run: true\npol_seconds: 5\n", ["bad.yml:2", '"poll_seconds"']),
        (["backfill", "lab/heat"], "poll_seconds: soon\n", ["bad.yml:1"]),
        (["retry"], "github_token: abc\n", ["github_token_file"]),
        (["serve"], "watch: [heat]\n", ["OWNER/"]),
        (["serve"], "webhook_secret_file: missing\n", ["missing"]),
        (["serve"], "app_id: 1\napp_key_file: bad.yml\n", ["key"]),
    ]:
        result = user.run(*command, "--config", user.write("bad.yml", text + 'listen: "127.0.0.1:0"\n'))
        assert result.returncode == 2 and all(reason in result.stderr for reason in reasons), result


def test_a_repository_chooses_its_workflows_and_what_is_said(daemon, github, project):
    project.repo.files[SETTINGS] = "workflows: ['ci*.yml']\nmute: [ucx-mana-ud-qp]\nrerun: {enabled: true}\n"
    muted = fail(project, 1, mana())
    daemon.settle(muted)
    nightly = project.start_run(project.open_pull(2), path=".github/workflows/nightly.yml", name="Nightly")
    daemon.settle(project.job(nightly, failing(NO_PROVIDER)), project.job(nightly, name="passes"))
    assert daemon.hits() == [job_id(muted)] and daemon.counts() == (1, 1)
    assert github.writes == []

    daemon.settle(project.job(project.start_run(project.repo.pulls[1]), failing(NO_PROVIDER), name="ofi"))
    assert "`ofi`" in project.comment(1) and "mana" not in project.comment(1)

    project.repo.files[SETTINGS] = "comment: false\n"
    daemon.settle(fail(project, 3, mana()))
    assert len(daemon.hits()) == 3 and len(github.writes) == 1

    del project.repo.files[SETTINGS]
    daemon.settle(fail(project, 4, mana()))
    assert "runner fault" in project.comment(4)


def test_own_signatures_apply_to_their_repository_alone_and_are_never_proved(daemon, github, project):
    replacement = FROBNICATOR.replace("frobnicator-drift", "ucx-mana-ud-qp")
    replacement = replacement.replace("frobnicator is out of alignment", "failed to create UD QP")
    project.repo.files |= {
        f"{SIGNATURES}/solver/drift.yml": FROBNICATOR,
        f"{SIGNATURES}/mana.yaml": replacement,
        f"{SIGNATURES}/README.md": "Not a signature: [",
    }
    other = Project(github, "lab/other")
    daemon.settle(
        *(fail(each, n, out) for each in (project, other) for n, out in enumerate([MYSTERY, mana()], 1))
    )

    own = daemon.get_all("failures", repo="lab/heat")
    assert [[(fix["env"], fix["proved"]) for fix in failure["fixes"]] for failure in own] == [
        [({"FROB_ALIGN": "always"}, False)]
    ] * 2
    assert "FROB_ALIGN: always" in project.comment(1)
    assert other.comments(1) == [] and "UCX_TLS" in other.comment(2)


def test_a_mistake_is_reported_and_the_last_good_settings_outlive_it(start, project):
    project.repo.files |= {SETTINGS: "mute: [ucx-mana-ud-qp]\n", f"{SIGNATURES}/own.yaml": FROBNICATOR}
    first = start()
    first.settle(fail(project, 1, mana()))
    project.repo.files[SETTINGS] = "mute: []\n\ncoment: true\n"
    assert first.stop() == 0

    daemon = start()
    daemon.settle(fail(project, 2, mana()), fail(project, 3, MYSTERY))
    assert project.comments(2) == [] and "FROB_ALIGN" in project.comment(3)
    assert '"comment"' in daemon.repository("lab/heat")["settings_error"]
    wait_until(lambda: f"{SETTINGS}:3" in daemon.stderr)
    assert f"{SETTINGS}:3" in project.comment(3)

    for files, place in [
        ({SETTINGS: "track: {after_hits: often}\n"}, f"{SETTINGS}:1"),
        ({f"{SIGNATURES}/own.yaml": FROBNICATOR.replace("['frob", "['(frob")}, f"{SIGNATURES}/own.yaml:4"),
        ({f"{SIGNATURES}/{index}.yaml": "[]" for index in range(51)}, "50"),
        ({f"{SIGNATURES}/big.yaml": "#" * (257 << 10)}, "256 KiB"),
    ]:
        project.repo.files = {f"{SIGNATURES}/own.yaml": FROBNICATOR, **files}
        job = project.job(project.start_run(), failing(MYSTERY))
        daemon.settle(job)
        assert place in daemon.repository("lab/heat")["settings_error"]
        assert job_id(job) in daemon.hits(signature="frobnicator-drift")

    project.repo.files = {SETTINGS: "# Nothing but the defaults.\n"}
    daemon.settle(fail(project, 4, mana()))
    assert daemon.repository("lab/heat")["settings_error"] is None and SETTINGS not in project.comment(4)
