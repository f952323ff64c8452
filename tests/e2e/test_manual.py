"""Holds the README and docs/ to the product: their commands run, and print what the pages show.

Each page is followed from top to bottom, at a shell in a fresh folder with a copy of examples/:

| On the page | The test |
|---|---|
| A `sh` block | Runs each command, which must succeed |
| A `console` block | Also compares the output. `...` stands for any text, and on a line alone for any lines |
| A `yaml` block whose first line is `# .github/redherring.yml` | Makes it lab/heat's settings |
| A `yaml` block whose first line is `# config.yml` | Makes it the daemon's settings |
| A quotation that starts in bold | Compares it with the comment on the example log that was linked last |

GitHub, GitLab and Slurm are stand-ins, and MPI is Debian's MPICH. `./heat` is a correct MPI program, which
meets a mock of Azure's network adapter.
"""

import itertools
import os
import platform
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from ctest_logs import RACE, ctest, repeated_ctest
from daemon import BINARY, CLOSED_URL, PATIENCE, ROOT, SECRET, environment, redherring
from github_stand_in import TOKEN as GITHUB_TOKEN
from gitlab_stand_in import TOKEN as GITLAB_TOKEN
from reader import Rendered
from slurm_stand_in import Slurm
from story import WORKFLOW_PATH, hit
from test_setup import ADDRESS, Form

ALL_PAGES = sorted(str(path.relative_to(ROOT)) for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")])
WRITTEN_PAGES = [page for page in ALL_PAGES if not page.startswith("docs/failures/")]
GUIDES = [page for page in WRITTEN_PAGES if re.match(r"docs/(?!reference|measurements)\w+/|CONTRIB", page)]
MOST_WORDS_OF_A_GUIDE = 800

# A command that fits none of these patterns is run.
NOT_RUN = {
    r"\./dev |\.ci/run|cmake ": "It builds the project, or runs these very tests",
    r"sudo ": "It changes the machine. `./dev package --check` installs the package in a fresh root",
    r"docker |cd deploy/compose|echo REDHERRING_DOMAIN": "It sets up a container, which needs Docker",
    r"(sha256sum|tar|ln) .*(SHA256SUMS|VERSION)": "It needs a release. test_install.py unpacks one",
    r"python3 tools/": "It needs public data that is no part of this repository",
    r"npm ": "It fetches packages, or starts a browser",
}
# The other commands must exit with 0.
FAILING = r".*--hang-after"
TRAILING_BLANKS = re.compile(r" +$", re.MULTILINE)
BLOCK = re.compile(r"^( *)```(\w*)\n(.*?)^\1```\n|^(> \*\*[^\n]*\n(?:>[^\n]*\n)*)", re.MULTILINE | re.DOTALL)


def read(page):
    return (ROOT / page).read_text()


def example(name):
    return read(f"examples/{name}")


def blocks_of(page):
    """The language and the text of each block. A quoted comment has its log's path as its language."""
    for match in BLOCK.finditer(read(page)):
        indent, language, text, quotation = match.groups()
        if quotation:
            yield re.findall(r"examples/[\w-]+\.log", match.string[: match.start()])[-1], quotation
        else:
            yield language, re.sub(rf"(?m)^{indent}", "", text)


def commands_of(language, text):
    """Each command, with the output that is shown for it."""
    text = text.replace("\\\n", "")
    if language == "sh":
        return [(line, "...\n") for line in text.splitlines() if line]
    if language == "console":
        assert text.startswith("$ ")
        return [part.split("\n", 1) for part in re.split(r"(?m)^\$ ", text)[1:]]
    return []


def is_run(command):
    return not any(re.match(pattern, command) for pattern in NOT_RUN)


def has_something_to_run(page):
    return any(
        language.endswith(".log")
        or text.startswith("# .github/")
        or any(is_run(command) for command, _ in commands_of(language, text))
        for language, text in blocks_of(page)
    )


def fits(shown, printed):
    pattern = "".join(
        r"(?:.*\n)*?" if line == "..." else ".*".join(map(re.escape, line.split("..."))) + "\n"
        for line in shown.splitlines()
    )
    return re.fullmatch(pattern + "\n*", TRAILING_BLANKS.sub("", printed) + "\n")


class Lab:
    """The lab of the manual's examples, and someone at a shell there."""

    def __init__(self, user, project, gitlab, request):
        self.user, self.project, self.request = user, project, request
        self.daemon = None
        self.slurm = Slurm(user.home)
        self.fill_github()
        self.fill_gitlab(gitlab)
        self.fill_slurm()
        self.furnish_shell()
        # What the pages say, and what stands for it here.
        self.stand_ins = {
            "https://github.com": project.github.api.url,
            "https://git.example.org/gitlab": gitlab.url,
            "https://ci.example.org": CLOSED_URL.replace("http:", "https:"),
            "GITHUB_TOKEN=...": f"GITHUB_TOKEN={GITHUB_TOKEN}",
            "GITLAB_TOKEN=...": f"GITLAB_TOKEN={GITLAB_TOKEN}",
            "da4b923": self.pull["head"]["sha"][:7],
            "/home/ci/gyre": str(self.slurm.work),
        }

    def fill_github(self):
        """The default branch has a flake and a flaky test. Run 4711, of pull request 7, has met the flake."""
        project = self.project
        project.repo.files[WORKFLOW_PATH] = example("heat/ci.yml")
        logs = [ctest(), example("mana.log"), ctest(halo_exchange=RACE), ctest()]
        with project.earlier(days=1):
            for log in [*logs, repeated_ctest(halo_exchange=RACE), ctest()]:
                self.add_run(None, log)
        self.pull = project.open_pull(7)
        project.ids = itertools.count(4711)
        self.add_run(self.pull, example("mana.log"))

    def add_run(self, pull, log):
        run = self.project.start_run(pull)
        conclusion = "failure" if "##[error]" in log else "success"
        job = self.project.job(run, log, name="test (mpich)", conclusion=conclusion)
        self.project.finish(run)
        return job

    def fill_gitlab(self, gitlab):
        pipeline = gitlab.add_project("lab/codes/heat").open_merge_request(12).start_pipeline()
        pipeline.job(example("gitlab-job.trace"))
        pipeline.finish()
        gitlab.add_project("lab/mirrors/heat")

    def fill_slurm(self):
        for job in range(4100, 4117):
            self.slurm.add(str(job), "COMPLETED", nodes="cn[01-04]" if job % 2 else "cn[05-08]")
        self.slurm.add("4117", "NODE_FAIL", nodes="cn[05-08]", output=example("slurm-4117.out"))

    def furnish_shell(self):
        shutil.copytree(ROOT / "examples", self.user.home / "examples")
        programs = self.slurm.env["PATH"]
        (self.user.home / "build").mkdir()
        for folder in (programs, self.user.home / "build"):
            (folder / "redherring").symlink_to(Path(BINARY).resolve())
        for name in ("mpicc", "mpiexec"):
            self.user.write(programs / name, f'#!/bin/sh\nexec {name}.mpich "$@"\n').chmod(0o755)
        # A command that names any other server reaches a closed port.
        proxies = {"http_proxy": CLOSED_URL, "https_proxy": CLOSED_URL, "no_proxy": "127.0.0.1"}
        self.user.env |= {"PATH": f"{programs}:{os.environ['PATH']}", **proxies}
        self.user.configure()

    def build_heat(self):
        programs = ROOT / "tests/proofs/programs"
        mock = [programs / "mock_mana.c", ROOT / "tests/e2e/mana_device_file.c"]
        subprocess.run(["cc", "-shared", "-fPIC", "-o", "mana.so", *mock], cwd=self.user.home, check=True)
        subprocess.run(
            ["mpicc.mpich", "-o", "exchange", programs / "exchange.c"], cwd=self.user.home, check=True
        )
        self.user.write("heat", "#!/bin/sh\nLD_PRELOAD=./mana.so exec ./exchange\n").chmod(0o755)

    def shell(self, command):
        streams = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        where = {"cwd": self.user.home, "env": environment(self.user.env)}
        return subprocess.run(
            ["bash", "-o", "pipefail", "-c", command], text=True, timeout=PATIENCE, **streams, **where
        )

    def words_of(self, command):
        return self.shell(command).stdout.split("\0")[:-1]

    def flags_of(self, command):
        return self.words_of(f"printf '%s\\0' {command}")[2:]

    def serve(self, *flags, **variables):
        """A daemon runs on beside the later commands, until the page starts another."""
        if self.daemon:
            assert self.daemon.stop() == 0
        self.daemon = self.user.serve(*flags, **variables)
        self.stand_ins["127.0.0.1:8080"] = f"127.0.0.1:{self.daemon.port}"

    def set_up_app(self, *flags):
        """Does in the browser what `setup` asks for."""
        github = self.project.github
        (self.user.home / ".config/redherring/config.yml").unlink()
        setup = self.user.spawn("setup", *flags)
        Form(setup.wait_for_output(ADDRESS)[0]).submit(github)
        assert setup.wait() == 0
        github.app.install("lab")
        return setup.stdout + setup.stderr

    def run(self, command, shown):
        if "127.0.0.1:8080" in command and not self.daemon:
            self.serve()
        if command.endswith(" ./heat"):
            self.build_heat()
        if address := re.search(r"postgresql://\S+", command):
            self.stand_ins[address[0]] = self.request.getfixturevalue("empty_postgres")
        for said, real in self.stand_ins.items():
            command = command.replace(said, real)

        if command.startswith("export "):
            self.user.env = dict(each.split("=", 1) for each in self.words_of(f"{command}\nenv -0"))
            printed = ""
        elif command.startswith("redherring serve"):
            self.serve(*self.flags_of(command))
            printed = self.daemon.stderr
        elif command.startswith("redherring setup"):
            printed = self.set_up_app(*self.flags_of(command))
        else:
            result = self.shell(command)
            assert (result.returncode != 0) == bool(re.match(FAILING, command)), f"{command}\n{result.stdout}"
            printed = result.stdout

        for said, real in [*self.stand_ins.items(), ("/home/ci", str(self.user.home))]:
            printed = printed.replace(real, said)
        assert fits(shown, printed), f"$ {command}\n{printed}"

    def compare_comment(self, log, quotation):
        self.serve(REDHERRING_WEBHOOK_SECRET=SECRET, REDHERRING_API_TOKEN="token")
        pull = self.project.open_pull(8)
        self.daemon.settle(hit(self.project), self.add_run(pull, read(log)))
        shown = Rendered(quotation.replace("da4b923", pull["head"]["sha"][:7]))
        posted = Rendered(self.project.comment(8).split("<details>")[0])
        assert fits("\n".join(shown.lines), "\n".join(posted.lines)), posted.lines

    def follow(self, language, text):
        if language.endswith(".log"):
            self.compare_comment(language, text)
        elif text.startswith("# .github/redherring.yml\n"):
            self.project.repo.files[".github/redherring.yml"] = text
            assert "signatures, if any, are good" in self.user.run("doctor", "lab/heat").stdout
        elif text.startswith("# config.yml\n"):
            for said, real in self.stand_ins.items():
                text = text.replace(said, real)
            self.user.write(".config/redherring/config.yml", text)
        for command, shown in commands_of(language, text):
            if is_run(command):
                self.run(command, shown)


@pytest.fixture
def empty_postgres(postgres):
    with postgres.database() as url:
        yield url


@pytest.mark.parametrize("page", filter(has_something_to_run, WRITTEN_PAGES))
def test_the_commands_print_what_the_page_shows(page, user, project, gitlab, request):
    if "halo.c" in read(page) and platform.machine() != "x86_64":
        pytest.skip("only on x86-64 can `run` prove a deadlock")
    lab = Lab(user, project, gitlab, request)
    for language, text in blocks_of(page):
        lab.follow(language, text)


def test_dots_stand_only_for_what_is_left_out():
    assert fits("a...c\n...\ne\n", "abc\nd\nd\ne \n\n")
    assert not any(fits("a...c\ne\n", printed) for printed in ["ab\nc\ne", "abc\nd\ne", "abc\ne\nf", "abc"])


def test_no_block_escapes():
    blocks = [block for page in WRITTEN_PAGES for block in blocks_of(page)]
    for language, text in blocks:
        is_known = language in ("sh", "console", "yaml", "json", "python", "text") or ".log" in language
        assert is_known and (language == "console" or not re.search(r"(?m)^\$ ", text)), text
    commands = [command for block in blocks for command, _ in commands_of(*block)]
    assert [pattern for pattern in NOT_RUN if not any(re.match(pattern, each) for each in commands)] == []
    named = {name for page in WRITTEN_PAGES for name in re.findall(r"\./dev ([a-z][\w-]*)", read(page))}
    assert named <= set(re.findall(r"(?m)^  ([a-z][\w-]*)", read("dev")))


def prose_of(page):
    return re.sub(r"(?ms)^ *```.*?^ *```$", "", read(page))


def links_of(page):
    """The path and the anchor of each link within the repository."""
    without_code = re.sub(r"`[^`\n]*`", "", prose_of(page))
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", without_code):
        yield os.path.normpath(Path(page).parent / path) if path else page, anchor


def anchors_of(page):
    """As GitHub makes them."""
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    dead = [
        f"{page}: {path}#{anchor}"
        for page in ALL_PAGES
        for path, anchor in links_of(page)
        if not (ROOT / path).exists() or (anchor and anchor not in anchors_of(path))
    ]
    assert dead == []


def test_every_page_that_the_code_names_is_there():
    folders = [ROOT / name for name in ("service", "deploy", "tools", "tests", "web/src", "cmake")]
    texts = [path.read_bytes() for folder in folders for path in folder.rglob("*") if path.is_file()]
    named = {name.decode() for text in texts for name in re.findall(rb"\bdocs/\w+/[\w-]+\.md", text)}
    assert named and named <= set(ALL_PAGES)


def test_the_index_leads_to_every_page():
    indexes = ["docs/README.md", "docs/failures/README.md"]
    listed = {path for index in indexes for path, _ in links_of(index)}
    assert set(ALL_PAGES) - listed <= {"README.md", "docs/README.md"}


def test_a_guide_is_short():
    lengths = {page: len([word for word in read(page).split() if re.search(r"\w", word)]) for page in GUIDES}
    assert {page: words for page, words in lengths.items() if words > MOST_WORDS_OF_A_GUIDE} == {}


def test_the_reference_has_every_command_and_flag():
    def help_of(*command):
        text = redherring(*command, "--help").stdout
        yield from (f"`{flag}" for flag in re.findall(r"(?m)^  (--[\w-]+)", text))
        for name in re.findall(r"(?m)^  ([a-z]+) ", text.partition("Subcommands:")[2]):
            yield "`" + " ".join([*command, name])
            yield from help_of(*command, name)

    reference = read("docs/reference/commands.md")
    assert {each for each in help_of() if each not in reference} == set()
