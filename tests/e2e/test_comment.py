"""What the comment shows before a fold is opened. tests/unit/comment_test.cpp tries random mixes."""

import itertools

import pytest
from ctest_logs import DEADLOCK, RACE, TOLERANCE, ctest, failed
from daemon import ROOT
from logs import MYSTERY, NO_PROVIDER, failing, mana
from reader import Rendered, first_line
from story import hit

MATRIX = [
    f"test ({', '.join(values)})"
    for values in itertools.product(
        ["ubuntu-24.04"],
        ["gcc-12", "gcc-13", "gcc-14", "clang-18", "oneapi"],
        ["openmpi", "mpich"],
        ["Debug", "Release"],
    )
]


def example(name):
    return (ROOT / "examples" / name).read_text()


def test_one_flake_takes_80_words_and_two_lines_once_it_has_passed(daemon, project):
    pull = project.open_pull(7)
    commit = pull["head"]["sha"][:7]
    run = project.start_run(pull)
    daemon.settle(project.job(run, example("mana.log"), name=MATRIX[0]))
    assert first_line(project.comment(7)).startswith("Probably not your fault: re-run the job.")

    daemon.settle(hit(project))
    page = Rendered(project.comment(7))
    assert page.lines[0] == f"Not your change: re-run the job. 1 job failed at {commit}."
    assert page.rows == [
        ["UCX cannot open Azure's mana_0 network adapter", MATRIX[0], "The runner's", "Re-run"]
    ]
    assert "env: UCX_TLS: tcp,sm,self" in page.lines and "turns off InfiniBand" in " ".join(page.lines)
    assert len(page.words) <= 80

    project.rerun(run, MATRIX[0])
    daemon.settle(project.job(run, name=MATRIX[0]))
    news, _ = Rendered(project.comment(7)).lines
    assert news == f"Nothing to do. The failed jobs passed when they were re-run on {commit}."
    assert "UCX_TLS" in project.comment(7) and "uct_iface_open" in project.comment(7)


def test_the_base_branchs_failure_is_not_put_down_to_the_change_as_well(daemon, project):
    with project.earlier(hours=1):
        daemon.settle(project.job(project.start_run(), ctest(halo_exchange=RACE)))
    daemon.settle(project.job(project.start_run(project.open_pull(7)), ctest(halo_exchange=RACE)))
    assert first_line(project.comment(7)).startswith("Not your change: the base branch needs a fix first.")
    assert "at fault" not in project.comment(7)


def test_a_bug_that_passes_on_a_rerun_is_neither_excused_nor_called_a_failure(daemon, project):
    run = project.start_run(project.open_pull(7))
    daemon.settle(project.job(run, ctest(halo_exchange=RACE)))
    project.rerun(run, "test")
    daemon.settle(project.job(run))
    news, _ = Rendered(project.comment(7)).lines
    assert news.startswith("Possibly a real bug: look for a race in halo_exchange.")
    assert "Real failure" not in project.comment(7)


@pytest.mark.parametrize("problems", [5, 20])
def test_a_matrix_of_20_jobs_takes_250_words_with_a_row_for_each_problem(problems, daemon, project):
    logs = [failing(mana()), failing(NO_PROVIDER), failing(MYSTERY), ctest(ghost_update=DEADLOCK)]
    for letter in "abcdefghijklmnop"[: problems - len(logs)]:
        logs.append(
            ctest(
                **{f"solver.multigrid.converges_on_a_stretched_mesh_{letter}": failed(f"wrong {letter}_flux")}
            )
        )
    run = project.start_run(project.open_pull(7))
    daemon.settle(*(project.job(run, log, name=name) for name, log in zip(MATRIX, itertools.cycle(logs))))
    page = Rendered(project.comment(7))
    assert len(page.rows) == problems and len(page.words) <= 250
    assert page.rows[0][2] == "Probably yours" and "runner" in page.rows[-1][2]
    assert page.lines[0].startswith("Probably your change") and "20 jobs failed" in page.lines[0]
    assert sum("fix for" in line.lower() for line in page.lines) == 1


@pytest.mark.parametrize(
    "text",
    ["a|b", "a\\|b", "`|`", "a\\", "@all|#9", "<b>|</table></details>", "[x](https://evil.example.org)"],
)
def test_names_and_log_lines_stay_text_in_their_cells(text, daemon, project):
    run = project.start_run(project.open_pull(7))
    daemon.settle(
        project.job(run, ctest(**{text: failed(f"assertion failed: {text}")}), name=f"unit\n| {text}"),
        project.job(run, failing(mana())),
    )
    page = Rendered(project.comment(7))
    (what, jobs, *rest), _ = page.rows
    shown = text.replace("\\|", "|")
    assert what.startswith(shown) and what.endswith(shown) and jobs == f"unit | {shown}"
    assert rest == ["Probably yours", "Fix it"]
    assert "b" not in page.tags and not any(word in page.prose for word in ("@all", "evil", "#9"))


def test_a_token_in_a_long_name_is_redacted_before_the_name_is_cut(daemon, project):
    name = "x" * 12 + " ghp_" + "a1B2" * 9 + " " + "y" * 20
    run = project.start_run(project.open_pull(7))
    daemon.settle(project.job(run, ctest(cg=TOLERANCE), name=name), project.job(run, failing(mana())))
    assert "a1B" not in project.comment(7) and "1B2" not in project.comment(7)
