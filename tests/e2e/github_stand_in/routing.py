"""What a route's handler gets, and what all of them share."""

import json
import re
from dataclasses import dataclass
from urllib.parse import urlencode

from .state import Caller, Repository
from .wire import Call, Reply, refusal

MAX_BODY_CHARACTERS = 65536


@dataclass
class Request:
    github: object
    call: Call
    caller: Caller | None = None
    repo: Repository | None = None

    @property
    def query(self):
        return self.call.query

    @property
    def json(self):
        return json.loads(self.call.body)

    @property
    def has_valid_body(self):
        return 0 < len(self.json.get("body", "")) <= MAX_BODY_CHARACTERS

    def denial(self, permission):
        """The reply for a caller who lacks the permission, or else None."""
        if self.caller and not self.caller.may(permission):
            needed = {"X-Accepted-GitHub-Permissions": permission}
            return refusal(403, "Resource not accessible by integration", needed)
        return None

    def in_state(self, items):
        return [item for item in items if self.query.get("state", "open") in ("all", item["state"])]

    def page_by_update(self, items, default_key, default_direction):
        items = [item for item in items if item["updated_at"] >= self.query.get("since", "")]
        key = "updated_at" if self.query.get("sort") == "updated" else default_key
        items.sort(key=lambda item: (item[key], item[default_key]))
        return self.page(items if self.query.get("direction", default_direction) == "asc" else items[::-1])

    def page(self, items, member=None, total=None):
        """One page of the items: as an array, or under `member` beside their count."""
        size = min(int(self.query.get("per_page", 30)), 100)
        number = int(self.query.get("page", 1))
        headers = {}
        if number * size < len(items):
            path = self.call.path
            if self.repo:
                path = re.sub("/repos/[^/]+/[^/]+", f"/repositories/{self.repo.id}", path, count=1)
            links = [("last", -(-len(items) // size)), ("next", number + 1)]
            headers["Link"] = ", ".join(
                f'<{self.github.api.url}{path}?{urlencode({**self.query, "page": page})}>; rel="{relation}"'
                for relation, page in links
            )
        shown = items[(number - 1) * size : number * size]
        return Reply(200, {"total_count": total or len(items), member: shown} if member else shown, headers)


class Routes:
    """Handlers by method and path. A group of the path that is a number is passed as one."""

    def __init__(self):
        self.table = []

    def add(self, method, pattern, permission="metadata=read"):
        def register(handler):
            self.table.append((method, re.compile(pattern), permission, handler))
            return handler

        return register

    def find(self, method, path):
        """The permission that the call needs and a function of the request, or None."""
        for own_method, pattern, permission, handler in self.table:
            if own_method == method and (match := pattern.fullmatch(path)):
                arguments = [int(text) if text and text.isdigit() else text for text in match.groups()]
                return permission, lambda request: handler(request, *arguments)
        return None


WEB = Routes()  # Pages for a browser.
OPEN = Routes()  # For anyone.
AS_APP = Routes()  # For the App's JWT.
AS_CALLER = Routes()  # For a token.
OF_REPOSITORY = Routes()  # For a token, below a repository's path.
