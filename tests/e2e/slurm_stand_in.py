"""Stands in for `sacct`, `scontrol` and `sacctmgr`, after their manuals. `./dev slurm` tries the real ones.

Run as a program, it is the command that its first argument names, and reads its jobs from the second.
"""

import json
import os
import sys
import time
from pathlib import Path

FIELDS_OF_22_05 = (
    "JobID JobIDRaw JobName User UID Cluster Partition State ExitCode NodeList Elapsed Timelimit MaxRSS "
    "ReqMem Start End WorkDir SubmitLine"
).split()
FIELDS_OF_24_11 = [*FIELDS_OF_22_05, "FailedNode", "Restarts", "StdOut", "StdErr"]


class Slurm:
    def __init__(self, folder):
        self.work = folder / "work"
        self.bin = folder / "bin"
        self.state = {
            "fields": FIELDS_OF_22_05,
            "rows": [],
            "shown": [],
            "events": [],
            "has_accounting": True,
        }
        self.work.mkdir()
        self.bin.mkdir()
        for name in ("sacct", "scontrol", "sacctmgr"):
            command = f'exec {sys.executable} -S {__file__} {name} {self.bin}/state.json "$@"'
            (self.bin / name).write_text(f"#!/bin/sh\n{command}\n")
            (self.bin / name).chmod(0o755)

    def add(self, job, state, nodes="cn[1-2]", output=None, **fields):
        """One row of accounting. `output` goes to the file that `sbatch` writes by default."""
        now = int(time.time()) - 100 + len(self.state["rows"])
        row = {"JobID": job, "JobIDRaw": job, "JobName": "gyre", "User": "ci", "UID": os.getuid()}
        row |= {"Cluster": "tide", "Partition": "short", "State": state, "ExitCode": "0:0", "NodeList": nodes}
        row |= {"Elapsed": "00:00:09", "Timelimit": "00:10:00", "Start": now - 9, "End": now}
        row |= {"WorkDir": str(self.work), "SubmitLine": "sbatch gyre"} | fields
        self.state["rows"].append(row)
        if output is not None:
            (self.work / f"slurm-{job}.out").write_text(output)
        return row

    @property
    def env(self):
        (self.bin / "state.json").write_text(json.dumps(self.state))
        return {"PATH": self.bin}


def sacct(state, options):
    if "--helpformat" in options:
        return print("  ".join(state["fields"]))
    if not state["has_accounting"]:
        sys.exit("Slurm accounting storage is disabled")
    fields = options["--format"].split(",")
    if not set(fields) <= set(state["fields"]):
        sys.exit("sacct: error: Invalid field requested")
    assert os.environ["SLURM_TIME_FORMAT"] == "%s" and {"--parsable", "--noheader", "--duplicates"} <= set(
        options
    )
    for row in state["rows"]:
        job = row["JobID"].split(".")[0]
        is_mine = row["User"] == options.get("--user", "ci") or "--allusers" in options
        if options["--jobs"] in (job, job.split("_")[0]) if "--jobs" in options else is_mine:
            print("".join(f"{row.get(field, '')}{options['--delimiter']}" for field in fields))


def main(name, path, *arguments):
    state = json.loads(Path(path).read_text())
    if name == "sacct":
        sacct(state, dict(argument.partition("=")[::2] for argument in arguments))
    elif name == "sacctmgr":
        print("\n".join(state["events"]))
    elif state["shown"]:
        print("\n".join(state["shown"]))
    else:
        sys.exit("slurm_load_jobs error: Invalid job id specified")


if __name__ == "__main__":
    main(*sys.argv[1:])
