"""Runs shell commands in a folder as if it were the whole machine."""

import contextlib
import shutil
import subprocess
import urllib.request

from daemon import CLOSED_URL, ROOT

EXAMPLE = ROOT / "examples/mana.log"
PATH = "/usr/sbin:/usr/bin:/sbin:/bin"


def run(*command, **keywords):
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **keywords)
    assert done.returncode == 0, done.stdout
    return done.stdout


class Root(contextlib.AbstractContextManager):
    """Each command has its own mounts and processes, so none outlives it. Leaving deletes the folder."""

    def __init__(self, folder, **variables):
        self.folder = folder
        folder.chmod(0o755)
        self.env = {"PATH": PATH, "HOME": "/root", "GITHUB_API_URL": CLOSED_URL, **variables}
        self.wrapper = []
        for name in ("dev", "etc", "proc", "sys", "tmp"):
            (folder / name).mkdir(exist_ok=True)

    def __exit__(self, *error):
        shutil.rmtree(self.folder)

    def path(self, name):
        path = self.folder / name.lstrip("/")
        path.parent.mkdir(parents=True, exist_ok=True)
        return path

    def copy(self, source, name):
        shutil.copy(source, self.path(name))

    def command(self, script):
        enter = (
            'mount --rbind /dev "$0/dev" && mount -t proc proc "$0/proc" && '
            'mount -t sysfs -o ro sysfs "$0/sys" && exec "$@"'
        )
        chroot = [*self.wrapper, "chroot", self.folder, "/bin/sh", "-ec", script]
        return ["unshare", "--mount", "--pid", "--kill-child", "sh", "-c", enter, self.folder, *chroot]

    def run(self, script):
        return run(*self.command(script), env=self.env, stdin=subprocess.DEVNULL)

    def classify(self):
        self.copy(EXAMPLE, "/mana.log")
        return self.run("redherring classify /mana.log")

    def serve(self, script):
        return serve(self.command(script), self.env)


@contextlib.contextmanager
def serve(command, env):
    """Gives the daemon's address. The command must take its children with it when it is killed."""
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, env=env, text=True, **pipes) as process:
        try:
            while "listening on " not in (line := process.stdout.readline()):
                assert line, "it ended without listening"
                print(line, end="")
            yield line.split("listening on ")[1].split()[0]
        finally:
            process.kill()


def assert_serves(url):
    """The dashboard is there, and an uploaded log is diagnosed and stored."""
    client = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    assert b"<html" in client.open(url).read()
    assert client.open(f"{url}/api/v1/logs?repo=lab/heat", EXAMPLE.read_bytes()).status == 201
    assert b"ucx-mana-ud-qp" in client.open(f"{url}/api/v1/failures").read()
