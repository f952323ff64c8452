"""GitLab on loopback, under a path, written from GitLab's source and documentation."""

from .hooks import job_hook, merge_request_hook, pipeline_hook
from .server import BOT, TOKEN, GitLab

__all__ = ["BOT", "TOKEN", "GitLab", "job_hook", "merge_request_hook", "pipeline_hook"]
