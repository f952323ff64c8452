"""A long, light load, under which memory and descriptors must stay flat. `./dev soak` runs it."""

import itertools
import os
import re
import socket
import statistics
import time
from pathlib import Path

from logs import FAILED_TEST, FROBNICATOR, MYSTERY, NO_PROVIDER, failing, mana, on_machine, passing
from project import Project

SECONDS_PER_ROUND = 2
PAGES = ["overview", "trends", "problems", "failures", "hosts", "images", "audit", "signatures", "status"]
# SQLite's page caches fill up to their bounds, and each job is counted in memory.
TOLERATED_MEGABYTES = 4
TOLERATED_DESCRIPTORS = 4


def usage(pid):
    kibibytes = re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]
    return int(kibibytes) * 1024 / 1e6, len(os.listdir(f"/proc/{pid}/fd"))


def play_round(daemon, project, number):
    outputs = [mana(pid=number), NO_PROVIDER, FAILED_TEST, MYSTERY, [f"error: no mesh named m{number}x"]]
    machine = on_machine(f"node{number % 8}", f"runner{number % 8}")
    progress = [f"step {index} of the solver converged" for index in range(2000)]
    log = failing(progress + outputs[number % len(outputs)], machine)
    pull = project.open_pull(2 * number)
    run = project.start_run(pull)
    daemon.deliver(project.job(run, log), *(project.job(run, name=f"lint ({part})") for part in range(3)))
    daemon.deliver(project.ending(run), event="workflow_run")
    daemon.settle(project.open_issue(2 * number + 1, "\n".join(["```", *mana(), "```"])), event="issues")
    daemon.deliver(project.close(pull), event="pull_request")

    daemon.upload(log if number % 2 else passing(machine), id=number)
    assert daemon.api("POST", "diagnose", log.encode()).status == 200
    assert daemon.api("POST", "logs", b"\x1f\x8b\x08 broken", repo="lab/heat").status == 400
    assert daemon.post_webhook(b"{}", X_Hub_Signature_256="sha256=0").status == 401
    daemon.get(PAGES[number % len(PAGES)])
    daemon.metrics()


def test_memory_and_descriptors_stay_flat(start, github, pytestconfig):
    daemon = start(reconcile_seconds=300)
    project = Project(github)
    project.configure(answer_duplicates=True, track={"enabled": True})
    project.repo.files[".github/redherring/signatures/own.yml"] = FROBNICATOR
    stalled, samples = [], []
    began, seconds = time.monotonic(), 60 * pytestconfig.getoption("minutes")
    for number in itertools.count(1):
        with github.lock:
            github.user.quota.used = 0  # The load would use up an hour's in ten minutes.
            github.api.calls.clear()
            github.storage.calls.clear()
        play_round(daemon, project, number)
        if number % 10 == 0:  # Only the daemon can end these.
            stalled.append(socket.create_connection(("127.0.0.1", daemon.port)))
        elapsed = time.monotonic() - began
        if elapsed >= seconds:
            break
        samples.append((int(10 * elapsed / seconds), *usage(daemon.process.pid)))
        time.sleep(max(0, number * SECONDS_PER_ROUND - elapsed))

    medians = [
        [statistics.median(column) for column in list(zip(*tenth))[1:]]
        for _, tenth in itertools.groupby(samples, lambda sample: sample[0])
    ]
    print(f"\n{number} rounds, {daemon.counts()[0]} jobs. The medians of each tenth of the time:")
    for megabytes, descriptors in medians:
        print(f"{megabytes:6.1f} MB {descriptors:4.0f} descriptors")
    (warm_megabytes, warm_descriptors), (megabytes, descriptors) = medians[len(medians) // 2], medians[-1]
    assert megabytes <= warm_megabytes + TOLERATED_MEGABYTES
    assert descriptors <= warm_descriptors + TOLERATED_DESCRIPTORS
