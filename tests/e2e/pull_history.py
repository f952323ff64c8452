"""A random life of ten jobs for a pull request, and what its comment must say in the end."""

import re
from dataclasses import dataclass

from daemon import wait_until
from logs import FAILED_TEST, failing, mana, on_machine
from project import job_id

# Each has ten jobs. A commit's second run is another workflow's, and a re-run repeats jobs of the last run.
PLANS = [
    [("run", 10)],
    [("run", 6), ("run", 4)],
    [("run", 5), ("push", 0), ("run", 5)],
    [("run", 7), ("rerun", 3)],
    [("run", 3), ("push", 0), ("run", 5), ("rerun", 2)],
    [("run", 4), ("rerun", 2), ("rerun", 1), ("push", 0), ("run", 3)],
]
WEIGHT_OF_VERDICT = {"passed": 6, "flake": 3, "code": 1}
PHRASE_OF_VERDICT = {"code": "on an error in the code", "flake": "on a known runner fault"}


@dataclass
class Job:
    id: int
    verdict: str
    host: str


def output_of(verdict, host):
    """No test fails twice, or one that passed on a re-run would become a known flaky test."""
    own_test = [line.replace("conserves_mass", host.replace("-", "_")) for line in FAILED_TEST]
    return {"flake": mana(host), "code": own_test}.get(verdict)


class PullHistory:
    def __init__(self, project, number, random):
        self.project = project
        self.random = random
        self.number = number
        self.pull = project.open_pull(number, fork=f"fork-{number}" if random.random() < 0.3 else None)
        self.jobs = []
        self.was_rerun = False  # A real failure that then passed gets a comment too.
        self.head = {}  # The latest execution on the head, by run and name.

    @property
    def head_sha(self):
        return self.pull["head"]["sha"]

    def comments(self):
        return self.project.comments(self.number)

    def play(self):
        """Changes GitHub step by step, and yields each step's event and payload."""
        for step, count in self.random.choice(PLANS):
            if step == "push":
                self.head = {}
                yield "pull_request", self.project.push(self.pull)
                continue
            if step == "run":
                workflow = "docs" if self.head else "ci"
                run = self.project.start_run(
                    self.pull, name=workflow, path=f".github/workflows/{workflow}.yml"
                )
                if self.random.random() < 0.7:
                    self.project.repo.unlisted_runs.add(run["id"])
                names = [f"test ({index})" for index in range(count)]
            else:
                self.was_rerun = True
                wait_until(lambda: self.project.now() > run["updated_at"])
                names = [name for run_id, name in self.head if run_id == run["id"]]
                names = sorted(names, key=lambda name: self.head[run["id"], name].verdict == "passed")[:count]
                for copy in self.project.rerun(run, *names):
                    yield "workflow_job", copy
            for name in names:
                yield "workflow_job", self.execute(run, name)
            self.project.finish(run)

    def execute(self, run, name):
        (verdict,) = self.random.choices(list(WEIGHT_OF_VERDICT), WEIGHT_OF_VERDICT.values())
        host = f"node-{self.number}-{len(self.jobs)}"
        output = output_of(verdict, host)
        log = output and failing(output, header=on_machine(host, host))
        payload = self.project.job(run, log, name=name, runner_name=host)
        self.jobs.append(Job(job_id(payload), verdict, host))
        self.head[run["id"], name] = self.jobs[-1]
        return payload

    def red(self, verdict):
        return [job for job in self.head.values() if job.verdict == verdict]

    def check_comment(self):
        """Where a flake was overtaken by a push or a re-run, the order decides if there is a comment."""
        comments = self.comments()
        has_news = self.was_rerun or any(job.verdict == "flake" for job in self.jobs)
        assert bool(self.red("flake")) <= len(comments) <= has_news, (self.number, comments)
        for comment in comments:
            assert f"`{self.head_sha[:7]}`" in comment.splitlines()[1]
            for expected in self.expected_lines():
                assert re.search(expected, comment, re.MULTILINE), (expected, comment)
            self.check_red_jobs(comment)

    def expected_lines(self):
        """The first line, and the one that counts the jobs."""
        counts = {phrase: len(self.red(word)) for word, phrase in PHRASE_OF_VERDICT.items() if self.red(word)}
        total = sum(counts.values())
        if total == 0:
            return [r"^\*\*(Nothing to|Possibly a real bug)"]
        parts = " and ".join(f"{count} {phrase}" for phrase, count in counts.items())
        reason = f": {parts}" if len(counts) > 1 else f" {next(iter(counts))}"
        failed = f"{total} {'job' if total == 1 else 'jobs'} failed"
        answer = "(Probably|Possibly) your change" if self.red("code") else ""
        return [rf"^\*\*{answer}.*\*\* {failed} at ", rf"^Results for .*: {failed}{reason}\.$"]

    def check_red_jobs(self, comment):
        named = [int(id) for id in re.findall(r"^- .*/jobs?/(\d+)\).* failed$", comment, re.MULTILINE)]
        unnamed = sum(map(int, re.findall(r"^- (\d+) more failed$", comment, re.MULTILINE)))
        red = {job.id for job in self.red("flake") + self.red("code")}
        assert set(named) <= red and len(set(named)) + unnamed == len(red), (red, comment)
