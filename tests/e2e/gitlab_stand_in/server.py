"""Takes a call through faults, the token, the rate limit, moves and roles, to its route."""

import itertools
import json
import re
import threading
import time
import traceback
from dataclasses import dataclass
from urllib.parse import unquote, urlencode

from github_stand_in.wire import Call, Listener, Reply, refusal

from .routes import OF_PROJECT, NotFound
from .state import Project

TOKEN = "token-for-gitlab"
BOT = "project_7_bot_heat"
ROOT = "/tools/gitlab"
API_ROOT = ROOT + "/api/v4"
ROLES = ["guest", "developer", "maintainer"]


@dataclass
class Request:
    gitlab: "GitLab"
    call: Call
    project: Project
    username: str = BOT

    @property
    def query(self):
        return self.call.query

    @property
    def json(self):
        return json.loads(self.call.body)

    def page(self, items):
        size = min(int(self.query.get("per_page", 20)), self.gitlab.max_per_page)
        number = int(self.query.get("page", 1))
        headers = {"X-Next-Page": ""}
        if number * size < len(items):
            query = urlencode({**self.query, "page": number + 1})
            link = f'<{self.gitlab.external_host}{self.call.raw_path}?{query}>; rel="next"'
            headers = {"X-Next-Page": number + 1, "Link": link}
        return Reply(200, items[(number - 1) * size : number * size], headers)


class GitLab:
    def __init__(self):
        self.projects, self.pipelines, self.jobs = [], {}, {}
        self.ids = itertools.count(1)
        self.scopes, self.token_expires = ["api"], None
        self.max_per_page = 100
        self.limited_until = 0
        self.ago = 0  # In seconds. Things happen that far in the past.
        self.last_time = 0
        self.faults = []
        self.choose_fault = lambda call: next((fault for fault in self.faults if fault.strikes(call)), None)
        self.complaints = []  # What no client should ever do. Any of them fails the test.
        self.lock = threading.RLock()  # Hold it to make several changes at once.
        self.api = Listener(self.answer, self.lock)
        self.url = self.api.url + ROOT
        self.external_host = self.api.url  # What GitLab takes for its own, and puts into Link headers.

    def close(self):
        self.api.close()

    def now(self):
        """No two things happen in one millisecond."""
        self.last_time = max(time.time(), self.last_time + 0.002)
        return self.last_time - self.ago

    def add_project(self, path, **fields):
        self.projects.append(Project(self, **{"id": next(self.ids), "path": path, **fields}))
        return self.projects[-1]

    def calls(self, pattern, method="GET"):
        return [call for call in self.api.calls if call.method == method and re.search(pattern, call.path)]

    @property
    def writes(self):
        return [call for call in self.api.calls if call.method != "GET"]

    def complain(self, call, reason):
        self.complaints.append(f"{call.method} {call.path}: {reason}")

    def answer(self, call):
        try:
            fault = self.choose_fault(call)
            reply = self.route(call) if not fault or fault.after_effect else None
        except NotFound as missing:
            reply = refusal(404, f"404 {missing} Not Found")
        except Exception:
            self.complain(call, traceback.format_exc())
            return refusal(500, "500 Internal Server Error")
        return fault.reply if fault else reply

    def route(self, call):
        if "authorization" in call.headers:
            self.complain(call, "sent another forge's token")
        if not call.raw_path.startswith(API_ROOT + "/"):
            self.complain(call, "dropped the path under which GitLab is served")
            return Reply(404, b"<html>Not Found</html>")
        if call.headers.get("private-token") != TOKEN:
            return refusal(401, "401 Unauthorized")
        if (wait := self.limited_until - time.time()) > 0:
            return Reply(429, b"Retry later\n", {"Retry-After": int(wait) + 1})
        if call.method != "GET" and "api" not in self.scopes:
            return Reply(403, {"error": "insufficient_scope", "scope": "api"})
        path = call.raw_path.removeprefix(API_ROOT)
        if path == "/user":
            return Reply(200, {"id": 7, "username": BOT, "bot": True})
        if path == "/personal_access_tokens/self":
            return Reply(200, {"scopes": self.scopes, "expires_at": self.token_expires})
        return self.route_in_project(call, *re.fullmatch("/projects/([^/]+)(.*)", path).groups())

    def route_in_project(self, call, name, rest):
        name = unquote(name).lower()
        project = next((each for each in self.projects if name in (str(each.id), each.path.lower())), None)
        if moved := not project and next((each for each in self.projects if name in each.old_paths), None):
            location = f"{self.url}/api/v4/projects/{moved.id}{rest}?{urlencode(call.query)}"
            return Reply(301, b"", {"Location": location}) if call.method == "GET" else refusal(405, "Moved")
        route = OF_PROJECT.find(call.method, rest)
        if route is None:
            self.complain(call, "the stand-in has no such route")
        if not route or not project or (project.visibility == "private" and project.role == "guest"):
            raise NotFound("Project")
        role, handler = route
        if ROLES.index(project.role) < ROLES.index(role):
            return refusal(403, "403 Forbidden")
        return handler(Request(self, call, project))
