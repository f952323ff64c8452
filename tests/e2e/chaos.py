"""Makes the stand-in fail at random, and kills the daemons and their database."""

import http.client
import re
import threading
import time
from collections import Counter

from daemon import wait_until
from github_stand_in import Fault, Reply, refusal


class Weather:
    """Chooses the faults. Each address fails at most twice, since the waits between tries double."""

    def __init__(self, forge, random):
        self.forge = forge
        self.random = random
        self.counts = Counter()
        self.failures_of = Counter()

    def weights(self, call):
        weights = {None: 100, "5xx": 4, "dropped connection": 3}
        if call.path.startswith("/logs/"):
            return weights | {"late log": 20, "broken download": 4}
        if "/comments" in call.path and call.method != "GET":
            return weights | {"write that reported 5xx": 25, "write that lost its reply": 25}
        return weights | {"primary rate limit": 0.3, "secondary rate limit": 0.3}

    def choose_fault(self, call):
        weights = self.weights(call)
        (kind,) = self.random.choices(list(weights), weights.values())
        if kind is None or self.failures_of[call.method, call.path] == 2:
            return None
        self.failures_of[call.method, call.path] += 1
        self.counts[kind] += 1

        return self.strike(kind, call)

    def strike(self, kind, call):
        changes = {
            "primary rate limit": lambda: self.forge.app.installation_on("lab").quota.use_up(seconds=0),
            "secondary rate limit": lambda: self.forge.app.installation_on("lab").quota.pause(seconds=1),
        }
        if kind in changes:
            return changes[kind]()
        error = refusal(self.random.choice([500, 502, 503, 504]), "Server Error")
        reply = {
            "5xx": error,
            "dropped connection": None,
            "late log": Reply(404, b"<Error><Code>BlobNotFound</Code></Error>"),
            "broken download": Reply(200, b"Current runner version: '2", {"Content-Length": 2000}),
            "write that reported 5xx": error,
            "write that lost its reply": None,
        }[kind]
        return Fault(call.method, "", reply, after_effect=kind.startswith("write"))


class GitLabWeather(Weather):
    def weights(self, call):
        weights = {None: 100, "5xx": 4, "dropped connection": 3}
        if call.path.endswith("/trace"):
            return weights | {"late trace": 20, "broken download": 4}
        if call.method != "GET":
            return weights | {"write that reported 5xx": 25, "write that lost its reply": 25}
        return weights | {"rate limit": 0.3}

    def strike(self, kind, call):
        if kind == "rate limit":
            self.forge.limited_until = time.time() + 0.5
            return None
        return Fault("GET", "", Reply(200, b"")) if kind == "late trace" else super().strike(kind, call)


class Victims:
    """Daemons that are killed with SIGKILL, and started again. So is PostgreSQL, if they share one."""

    def __init__(self, start, random, postgres=None):
        self.start = start
        self.random = random
        self.postgres = postgres
        self.daemons = [start() for _ in range(3 if postgres else 1)]
        self.doomed = []
        self.calls_left = self.fatal_methods = self.outage = None
        self.kills = self.outages = 0

    def doom(self):
        """Chooses the next kill: after some milliseconds, within some call, or within the next write."""
        moment = self.random.choice(["at any moment", "during a call", "during a write"])
        # The stand-in cannot tell which replica is calling, so it is often among two.
        self.doomed = self.random.sample(self.daemons, min(len(self.daemons), self.random.choice([1, 2, 2])))
        if moment == "at any moment":
            threading.Timer(self.random.uniform(0, 0.05), kill, [self.doomed]).start()
        elif moment == "during a call":
            self.fatal_methods, self.calls_left = ("GET", "POST", "PATCH", "PUT"), self.random.randint(1, 20)
        else:
            self.fatal_methods, self.calls_left = ("POST", "PATCH", "PUT"), 1

    def doom_database(self):
        self.revive_database()
        self.outage = threading.Timer(self.random.uniform(0, 0.05), self.postgres.crash)
        self.outage.start()

    def revive_database(self):
        """Returns whether it was down."""
        outage, self.outage = self.outage, None
        if outage:
            outage.join()
            self.postgres.start()
            self.outages += 1
        return outage is not None

    def notice(self, call):
        """The stand-in still carries out the call that is fatal."""
        if (
            self.calls_left
            and call.method in self.fatal_methods
            and re.search("/repos|/projects/", call.path)
        ):
            self.calls_left -= 1
            if self.calls_left == 0:
                kill(self.doomed)

    def attempt(self, function):
        """What the function gives for any daemon, or None if that has died, and was started again."""
        index = self.random.randrange(len(self.daemons))
        try:
            return function(self.daemons[index])
        except (ConnectionError, http.client.HTTPException):
            assert self.daemons[index].wait() == -9, self.daemons[index].stderr
            self.kills += 1
            self.revive_database()
            self.daemons[index] = self.start()
            return None

    def wait_for_doom(self):
        """Daemons that first have nothing left to do but wait are spared."""
        self.revive_database()
        wait_until(lambda: not self.calls_left or self.attempt(is_only_waiting), limit=600)


def kill(daemons):
    for daemon in daemons:
        daemon.process.kill()


def is_only_waiting(daemon):
    queue = daemon.get("status")["queue"]
    return queue["pending"] <= len(queue["errors"])
