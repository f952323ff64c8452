"""A real Slurm of four nodes, with accounting, on this machine.

Its daemons listen on every address and its database has no password, so it starts only in a network namespace
that has nothing but loopback. `./dev slurm` makes one, in which all processes end with the tests.
"""

import socket
import subprocess
import time

from daemon import wait_until

NODES = ["n1", "n2", "n3", "n4"]
ENDED = ("COMPLETED", "FAILED", "CANCELLED", "TIMEOUT", "NODE_FAIL")
PATH = "/usr/sbin:/usr/bin:/sbin:/bin"


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.work = folder / "work"
        self.work.mkdir()
        self.env = {"PATH": PATH, "SLURM_CONF": str(folder / "slurm.conf"), "HOME": str(folder)}
        assert self.run("ip", "link", "show", "up") == "", "start these tests with ./dev slurm"
        self.run("ip", "link", "set", "lo", "up")
        # Without a second address, the resolver finds no `localhost`.
        self.run("ip", "address", "add", "127.0.0.2/8", "dev", "lo")
        self.write_settings()
        self.start_daemons()

    def write_settings(self):
        here = self.folder
        shared = {"AuthInfo": f"socket={here}/munge.socket"}
        accounting = shared | {
            "DbdHost": "localhost",
            "DbdPort": 7819,
            "PidFile": here / "slurmdbd.pid",
            "StorageType": "accounting_storage/mysql",
            "StorageHost": "127.0.0.1",
            "StoragePort": 7816,
        }
        controller = shared | {
            "ClusterName": "quartet",
            "SlurmctldHost": "localhost",
            "SlurmctldPort": 7817,
            "SlurmctldPidFile": here / "slurmctld.pid",
            "StateSaveLocation": here,
            "SlurmdPidFile": here / "%n.pid",
            "SlurmdSpoolDir": here / "%n",
            "TmpFS": here / "%n",
            "ProctrackType": "proctrack/linuxproc",
            "MpiDefault": "pmi2",
            "AccountingStorageType": "accounting_storage/slurmdbd",
            "AccountingStoragePort": 7819,
            "AccountingStoragePass": here / "munge.socket",
            # So that the controller forgets jobs within the tests, and a requeued job starts again soon.
            "MinJobAge": 20,
            "AuthInfo": shared["AuthInfo"] + ",cred_expire=10",
            "NodeName": "n[1-4] NodeAddr=127.0.0.[1-4] Port=[7821-7824]",
            "PartitionName": "work Nodes=ALL Default=YES",
        }
        for name, settings in {"slurmdbd.conf": accounting, "slurm.conf": controller}.items():
            (here / name).write_text("".join(f"{key}={value}\n" for key, value in settings.items()))
        (here / "slurmdbd.conf").chmod(0o600)

    def start_daemons(self):
        here = self.folder
        self.run("mungekey", "--create", f"--keyfile={here}/munge.key")
        files = [f"--{kind}-file={here}/munge.{kind}" for kind in ("key", "pid", "seed")]
        self.start("munged", "--foreground", "--force", f"--socket={here}/munge.socket", *files)
        data = ["--no-defaults", f"--datadir={here}/database"]
        self.run("mariadb-install-db", *data)
        listening = [f"--socket={here}/database.socket", "--port=7816"]
        self.start("mariadbd", *data, "--user=root", "--skip-grant-tables", *listening)
        wait_until(lambda: listens(7816))
        self.start("slurmdbd", "-D")
        wait_until(lambda: listens(7819))
        self.start("slurmctld", "-D")
        wait_until(lambda: listens(7817))
        for node in NODES:
            self.start("slurmd", "-D", "-N", node)
        self.wait_for_idle_nodes()

    def start(self, *command):
        with open(self.folder / "daemons.log", "a") as log:
            subprocess.Popen(command, env=self.env, stdin=subprocess.DEVNULL, stdout=log, stderr=log)

    def run(self, *command):
        done = subprocess.run(command, env=self.env, cwd=self.work, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def wait_for(self, condition):
        """Each look starts a program, so this looks less often than `wait_until`."""
        deadline = time.monotonic() + 300
        while not condition():
            assert time.monotonic() < deadline, self.run("squeue", "--states=all")
            time.sleep(0.5)

    def wait_for_idle_nodes(self):
        self.wait_for(lambda: self.run("sinfo", "--noheader", "--format=%T") == "idle")

    def submit(self, name, script, *options):
        (self.work / name).write_text("#!/bin/bash\n" + script + "\n")
        return self.run("sbatch", "--parsable", *options, name)

    def states(self, job):
        rows = self.run("sacct", "-XDnP", "--jobs", job, "--format=State")
        return [row.split()[0] for row in rows.splitlines()]

    def wait_for_end(self, job, rows=1):
        def has_ended():
            states = self.states(job)
            return len(states) >= rows and states[-1] in ENDED and "RUNNING" not in states

        self.wait_for(has_ended)
        self.wait_for(lambda: job not in self.run("squeue", "--noheader", "--format=%F").split())
        return job

    def wait_for_output(self, name, text):
        path = self.work / name
        self.wait_for(lambda: path.exists() and text in path.read_text())

    def fail_node(self, node):
        self.run("scontrol", "update", f"nodename={node}", "state=down", "reason=test")

    def mend_node(self, node):
        self.run("scontrol", "update", f"nodename={node}", "state=resume")
        self.wait_for_idle_nodes()

    def wait_until_forgotten(self, job):
        self.wait_for(lambda: f"JobId={job} " not in self.run("scontrol", "show", "job"))


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
