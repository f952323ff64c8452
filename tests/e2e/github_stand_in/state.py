"""What GitHub holds. Tests change it directly."""

import time
from dataclasses import dataclass, field
from datetime import datetime, timezone

from .git import Git

TOKEN = "stand-in-token"
LOGIN = "ci-account"
REPO_SCOPE = {
    "metadata": "read",
    "actions": "write",
    "checks": "read",
    "contents": "write",
    "issues": "write",
    "pull_requests": "write",
    "repository_hooks": "write",
    "workflows": "write",
}


def timestamp(seconds):
    return datetime.fromtimestamp(int(seconds), timezone.utc).strftime("%Y-%m-%dT%H:%M:%SZ")


@dataclass
class Repository:
    id: int
    name: str
    private: bool = False
    updated_at: str = "2020-01-01T00:00:00Z"
    old_names: list = field(default_factory=list)
    files: dict = field(default_factory=dict)  # Text by path, on the default branch.
    runs: dict = field(default_factory=dict)
    unlisted_runs: set = field(default_factory=set)  # Ids that only a delivery can tell of.
    earlier_attempts: dict = field(default_factory=dict)  # By run id and attempt.
    jobs: dict = field(default_factory=dict)
    logs: dict = field(default_factory=dict)
    annotations: dict = field(default_factory=dict)
    pulls: dict = field(default_factory=dict)
    issues: dict = field(default_factory=dict)
    comments: dict = field(default_factory=dict)  # Lists, by the issue's or pull request's number.
    assets: dict = field(default_factory=dict)  # Of releases, by "TAG/NAME".
    hooks: list = field(default_factory=list)
    git: Git = field(default_factory=Git)
    writers: set = field(default_factory=lambda: {"maintainer"})  # Logins.
    on_rerun: object = None  # Starts the next attempt of a run's failed jobs.

    @property
    def owner(self):
        return self.name.split("/")[0]

    def describe(self):
        return {
            "id": self.id,
            "name": self.name.split("/")[1],
            "full_name": self.name,
            "private": self.private,
            "owner": {"login": self.owner},
            "updated_at": self.updated_at,
            "default_branch": "trunk",
        }

    def as_source(self):
        return {key: self.describe()[key] for key in ("id", "name", "full_name", "owner")}

    def conversation(self, number):
        return self.pulls.get(number) or self.issues[number]

    def next_number(self):
        return max([0, *self.pulls, *self.issues]) + 1

    def rename(self, name):
        self.old_names.append(self.name)
        self.name = name
        self.updated_at = timestamp(time.time())

    def jobs_of(self, run_id, attempt=None):
        jobs = [job for job in list(self.jobs.values()) if job["run_id"] == run_id]
        return [job for job in jobs if attempt in (None, job["run_attempt"])]


@dataclass
class Quota:
    """The primary rate limit, and a secondary one."""

    limit: int = 5000
    used: int = 0
    reset: int = field(default_factory=lambda: int(time.time()) + 3600)
    paused_until: float = 0
    refusals: int = 0

    def use_up(self, seconds):
        self.reset = int(time.time()) + 1 + seconds
        self.used = self.limit

    def pause(self, seconds):
        self.paused_until = time.time() + seconds


@dataclass
class Caller:
    """Whom a token stands for: a user or, with an id, an installation of the App on an account."""

    user: dict
    permissions: dict
    installation_id: int | None = None
    account: str | None = None
    suspended: bool = False
    may_push: bool = True  # By the user's role, whatever the token's permissions.
    quota: Quota | None = field(default_factory=Quota)  # Enterprise Server has none by default.

    def sees(self, repo):
        return self.account in (None, repo.owner)

    def may(self, permission):
        name, level = permission.split("=")
        return self.permissions.get(name) in (level, "write")


@dataclass
class Token:
    caller: Caller
    expires_at: float = float("inf")
