"""A repository's commits and branches."""

import hashlib
import itertools
from dataclasses import dataclass

SERIALS = itertools.count()


@dataclass
class Commit:
    parents: list
    changes: dict  # Text by path.
    time: str


class Git:
    def __init__(self):
        self.commits = {}
        self.branches = {"trunk": self.commit(time="2020-01-01T00:00:00Z")}

    def commit(self, *parents, time, changes=None):
        sha = hashlib.sha1(str(next(SERIALS)).encode()).hexdigest()
        self.commits[sha] = Commit(list(parents), changes or {}, time)
        return sha

    def advance(self, branch, time, changes=None):
        self.branches[branch] = self.commit(self.branches[branch], time=time, changes=changes)
        return self.branches[branch]

    def history(self, sha):
        """The commit and its ancestors, the newest first."""
        seen, waiting = {sha}, [sha]
        while waiting:
            parents = set(self.commits[waiting.pop()].parents) - seen
            seen |= parents
            waiting += parents
        return [each for each in reversed(self.commits) if each in seen]

    def changes_of(self, sha):
        """What it changes of the default branch."""
        merged = set(self.history(self.branches["trunk"]))
        own = [self.commits[each] for each in self.history(sha)[::-1] if each not in merged]
        return {path: text for commit in own for path, text in commit.changes.items()}
