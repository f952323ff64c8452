"""Someone at a shell, with a home folder of their own and the stand-in for GitHub."""

import json

from daemon import Daemon, Process, redherring, refuse_sanitizer_report
from github_stand_in import TOKEN

FAST = {"write_interval_ms": 0, "poll_seconds": 1}


class User:
    """Keyword arguments are environment variables for one command. One that is None is unset."""

    def __init__(self, github, home):
        self.home = home
        self.env = {"HOME": home, "GITHUB_API_URL": github.url, "GITHUB_TOKEN": TOKEN}
        self.processes = []

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def configure(self, name=".config/redherring/config.yml", **settings):
        lines = [f"{key}: {json.dumps(value)}\n" for key, value in {**FAST, **settings}.items()]
        return self.write(name, "".join(lines))

    def use_app(self, app):
        key_file = self.write("app.pem", app.key)
        self.env |= {"GITHUB_TOKEN": None, "REDHERRING_APP_ID": app.id, "REDHERRING_APP_KEY_FILE": key_file}

    def run(self, *arguments, **variables):
        return redherring(*arguments, env={**self.env, **variables})

    def spawn(self, *arguments, **variables):
        self.processes.append(Process(arguments, {**self.env, **variables}))
        return self.processes[-1]

    def serve(self, *flags, listen="127.0.0.1:0", **variables):
        daemon = Daemon([*(["--listen", listen] if listen else []), *flags], {**self.env, **variables})
        self.processes.append(daemon)
        assert daemon.port
        return daemon

    def log_out(self):
        """Pytest shows this only if the test has failed."""
        for process in self.processes:
            process.kill()
        for process in self.processes[-3:]:
            print(process.stdout, process.stderr[-10_000:], sep="")
        for process in self.processes:
            refuse_sanitizer_report(process.stderr)
