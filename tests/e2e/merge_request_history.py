"""As pull_history.py, on GitLab: with every kind of pipeline, forks, children, pushes and retries."""

from gitlab_stand_in import BOT, job_hook, pipeline_hook
from on_gitlab import trace
from pull_history import PLANS, WEIGHT_OF_VERDICT, Job, PullHistory, output_of


class MergeRequestHistory(PullHistory):
    def __init__(self, project, number, random):
        fork = project.fork(f"fork-{number}/heat") if random.random() < 0.3 else None
        self.request = project.open_merge_request(number, fork)
        self.project, self.number, self.random = project, number, random
        self.jobs, self.head, self.was_rerun = [], {}, False

    @property
    def head_sha(self):
        return self.request.sha

    def comments(self):
        assert self.request.commands == []
        return self.request.bodies_by(BOT)

    def play(self):
        """Yields each step's pipeline and hook. A commit's second run is a child of its first."""
        for step, count in self.random.choice(PLANS):
            if step == "push":
                self.head = {}
                self.request.push()
                continue
            if step == "run":
                if not self.head:
                    pipeline = self.request.start_pipeline(self.random.choice(["branch", "head", "merge"]))
                else:
                    pipeline = pipeline.start_child("docs")
                pipeline.is_listed = pipeline.project is self.project and self.random.random() < 0.3
                yield pipeline, pipeline_hook(pipeline)
                jobs = [pipeline.start_job(f"test: [{index}]") for index in range(count)]
            else:
                self.was_rerun = True
                earlier = sorted(pipeline.latest_jobs(), key=lambda job: job.status == "success")
                jobs = [job.retry() for job in earlier[:count]]
            for job in jobs:
                yield pipeline, self.execute(pipeline, job)
            pipeline.finish()

    def execute(self, pipeline, job):
        (verdict,) = self.random.choices(list(WEIGHT_OF_VERDICT), WEIGHT_OF_VERDICT.values())
        host = f"node-{self.number}-{len(self.jobs)}"
        output = output_of(verdict, host)
        job.runner = host
        job.end(output and trace(output, host, timestamps=self.random.random() < 0.5))
        self.jobs.append(Job(job.id, verdict, host))
        self.head[pipeline.id, job.name] = self.jobs[-1]
        return job_hook(job)
