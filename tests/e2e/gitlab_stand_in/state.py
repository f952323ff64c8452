"""Projects, merge requests, pipelines and jobs, and how the API shows them."""

import hashlib
import itertools
from dataclasses import dataclass, field
from datetime import datetime, timezone

SERIALS = itertools.count()
ENDED = ("success", "failed", "canceled")


def iso(seconds):
    if seconds is None:
        return None
    return datetime.fromtimestamp(seconds, timezone.utc).isoformat(timespec="milliseconds")[:-6] + "Z"


@dataclass(eq=False)
class Project:
    gitlab: object
    id: int
    path: str
    visibility: str = "public"
    public_jobs: bool = True
    upstream: "Project | None" = None
    role: str = "maintainer"  # The token's. It is "guest" where it is no member.
    default_branch: str = "trunk"
    old_paths: list = field(default_factory=list)
    files: dict = field(default_factory=dict)
    parents: dict = field(default_factory=dict)  # By commit.
    merge_requests: dict = field(default_factory=dict)
    hooks: list = field(default_factory=list)

    @property
    def url(self):
        return f"{self.gitlab.url}/{self.path}"

    def view(self):
        view = {"id": self.id, "path_with_namespace": self.path, "web_url": self.url}
        view |= {"visibility": self.visibility, "public_jobs": self.public_jobs}
        view |= {"default_branch": self.default_branch, "builds_access_level": "enabled"}
        return view | ({"forked_from_project": {"id": self.upstream.id}} if self.upstream else {})

    def commit(self, *parents):
        sha = hashlib.sha1(f"on GitLab {next(SERIALS)}".encode()).hexdigest()
        self.parents[sha] = list(parents)
        return sha

    def fork(self, path, **fields):
        return self.gitlab.add_project(path, **{"upstream": self, "role": "guest", **fields})

    def open_merge_request(self, iid, source=None, branch=None, sha=None):
        source = source or self
        request = MergeRequest(self, source, iid, branch or f"topic-{iid}", sha or source.commit())
        request.updated_at = self.gitlab.now()
        self.merge_requests[iid] = request
        return request

    def start_pipeline(self, ref=None, sha=None, source="push", **fields):
        """By default, on a new commit of the default branch."""
        id, now = next(self.gitlab.ids), self.gitlab.now()
        ref, sha = ref or self.default_branch, sha or self.commit()
        self.gitlab.pipelines[id] = Pipeline(self, id, ref, sha, source, now, now, **fields)
        return self.gitlab.pipelines[id]


@dataclass(eq=False)
class MergeRequest:
    target: Project
    source: Project
    iid: int
    branch: str
    sha: str
    state: str = "opened"
    updated_at: float = 0
    changes: list = field(default_factory=list)
    notes: list = field(default_factory=list)  # The oldest first.
    commands: list = field(default_factory=list)  # The quick actions that were run on it.

    @property
    def url(self):
        return f"{self.target.url}/-/merge_requests/{self.iid}"

    def view(self):
        view = {"id": 5000 + self.iid, "iid": self.iid, "title": "A change", "description": None}
        view |= {"source_branch": self.branch, "source_project_id": self.source.id, "sha": self.sha}
        view |= {"target_branch": self.target.default_branch, "target_project_id": self.target.id}
        view |= {"state": self.state, "discussion_locked": None, "updated_at": iso(self.updated_at)}
        return view | {"author": {"username": "contributor"}, "web_url": self.url}

    def push(self):
        self.sha, self.updated_at = self.source.commit(self.sha), self.target.gitlab.now()

    def start_pipeline(self, kind="head", project=None):
        """`kind` is "branch", or the end of the ref: "head", "merge" or "train". A fork runs its own."""
        project = project or self.source
        if kind == "branch":
            return project.start_pipeline(self.branch, self.sha)
        sha = self.sha if kind == "head" else project.commit(self.target.commit(), self.sha)
        ref = f"refs/merge-requests/{self.iid}/{kind}"
        return project.start_pipeline(ref, sha, "merge_request_event", merge_request=self)

    def has(self, pipeline):
        is_of_branch = (pipeline.project, pipeline.ref) == (self.source, self.branch)
        return not pipeline.parent and (pipeline.merge_request is self or is_of_branch)

    def say(self, body, username="maintainer"):
        gitlab = self.target.gitlab
        note = {"id": next(gitlab.ids), "body": body, "author": {"username": username}, "system": False}
        self.notes.append(note | {"noteable_iid": self.iid, "created_at": iso(gitlab.now())})
        return self.notes[-1]

    def bodies_by(self, username):
        return [note["body"] for note in self.notes if note["author"]["username"] == username]


@dataclass(eq=False)
class Pipeline:
    project: Project
    id: int
    ref: str
    sha: str
    source: str
    created_at: float
    updated_at: float
    merge_request: MergeRequest | None = None
    parent: "Pipeline | None" = None
    trigger_job: str = ""
    is_listed: bool = True
    status: str = "running"
    jobs: list = field(default_factory=list)

    @property
    def url(self):
        return f"{self.project.url}/-/pipelines/{self.id}"

    def view(self):
        view = {"id": self.id, "project_id": self.project.id, "sha": self.sha, "ref": self.ref}
        view |= {"status": self.status, "source": self.source, "web_url": self.url}
        return view | {"created_at": iso(self.created_at), "updated_at": iso(self.updated_at)}

    def start_child(self, trigger_job):
        inherited = {"merge_request": self.merge_request, "parent": self, "trigger_job": trigger_job}
        return self.project.start_pipeline(self.ref, self.sha, "parent_pipeline", **inherited)

    def start_job(self, name="test", **fields):
        gitlab = self.project.gitlab
        job = Job(self, next(gitlab.ids), name, gitlab.now(), **{"started_at": gitlab.now(), **fields})
        gitlab.jobs[job.id] = job
        self.jobs.append(job)
        return job

    def job(self, trace=None, reason=None, **fields):
        """One that has failed with this trace, or passed."""
        return self.start_job(**fields).end(trace, reason)

    def finish(self):
        has_failed = any(job.status == "failed" and not job.allow_failure for job in self.latest_jobs())
        self.status, self.updated_at = "failed" if has_failed else "success", self.project.gitlab.now()
        return self

    def latest_jobs(self):
        return [job for job in self.jobs if not job.is_retried]


@dataclass(eq=False)
class Job:
    pipeline: Pipeline
    id: int
    name: str
    created_at: float
    started_at: float | None = None
    finished_at: float | None = None
    status: str = "running"
    reason: str = "unknown_failure"
    allow_failure: bool = False
    runner: str | None = "batch-1"
    trace: str = ""
    is_retried: bool = False

    @property
    def url(self):
        return f"{self.pipeline.project.url}/-/jobs/{self.id}"

    def runner_view(self):
        return self.runner and {"id": 32, "description": self.runner, "is_shared": False}

    def view(self):
        view = {"id": self.id, "name": self.name, "stage": "test", "status": self.status, "tag": False}
        view |= {key: iso(getattr(self, key)) for key in ("created_at", "started_at", "finished_at")}
        view |= {"ref": self.pipeline.ref, "allow_failure": self.allow_failure, "web_url": self.url}
        view |= {"pipeline": self.pipeline.view(), "runner": self.runner_view(), "tag_list": ["slurm"]}
        return view | ({"failure_reason": self.reason} if self.status == "failed" else {})

    def end(self, trace=None, reason=None):
        self.status, self.trace = "success" if trace is None else "failed", trace or self.trace
        self.reason = reason or ("unknown_failure" if trace is None else "script_failure")
        self.finished_at = self.pipeline.project.gitlab.now()
        return self

    def retry(self, **fields):
        self.is_retried, pipeline = True, self.pipeline
        pipeline.status, pipeline.updated_at = "running", pipeline.project.gitlab.now()
        return pipeline.start_job(self.name, allow_failure=self.allow_failure, **fields)
