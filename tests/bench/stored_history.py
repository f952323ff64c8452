"""Multiplies a few recorded failures into a long history, straight in the database."""

import random
import sqlite3
import time
from pathlib import Path

DAY = 86_400_000
JOBS_PER_RUN = 10
HOSTS = 200
FAILURE_SHARE = 0.05
OLD_LINE = "error: the restart file was written by a retired solver"


def sample_logs() -> list[str]:
    """Three flakes, a failed test and two unknown failures, each after 300 lines of output."""
    endings = [
        "[1786081001.2] [vm:31 :0] ib_iface.c:1230 UCX  ERROR mana_0: iface 0x55 failed to create UD QP TX",
        "RuntimeError: CUDA error: uncorrectable ECC error encountered",
        "curl: (28) Failed to connect to data.example.org port 443 after 131072 ms: Connection timed out",
        "FAILED tests/test_flux.py::test_conserves_mass - assert 1.02 == 1.0",
        "error: the tide table differs between ranks",
        OLD_LINE,
    ]
    dice = random.Random(1)
    output = [
        f"step {n}: residual {dice.random():.6e} after {dice.randrange(99)} sweeps of the smoother"
        for n in range(300)
    ]
    return ["\n".join([*output, ending]) for ending in endings]


def insert(db: sqlite3.Connection, table: str, **row: object) -> None:
    marks = ", ".join("?" * len(row))
    db.execute(
        f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks}) ON CONFLICT DO NOTHING", [*row.values()]
    )


def multiply(database: Path, jobs: int, days: int) -> None:
    """The database holds one upload of each sample log. Half of the jobs go to its repository, and half
    of each repository's to `main`. Every second failure in code or unknown is a problem of its own.
    The failures of the oldest hundredth of the runs have the last sample's log, and no others do."""
    dice, now = random.Random(2), int(time.time() * 1000)
    db = sqlite3.connect(database)
    db.executescript("PRAGMA synchronous = OFF; PRAGMA cache_size = -1000000")
    samples = db.execute(
        """SELECT verdict, signature, catalog_version, diagnosis, lines, test, manner, bits, signatures
           FROM diagnoses JOIN hits USING (job_id) JOIN failures USING (job_id) JOIN kept_logs USING (job_id)
           JOIN log_filters USING (job_id) JOIN mentions USING (job_id)
           WHERE hits.ordinal = 0 AND failures.ordinal = 0 AND failures.has_recovered = 0 ORDER BY job_id"""
    ).fetchall()
    db.executemany(
        "INSERT INTO repositories (id, name, name_key, owner_key, is_private) VALUES (?1, ?2, ?2, 'lab', 0)",
        [(id, f"lab/code-{id}") for id in range(2, 11)],
    )

    def fail(key: int, repository: int, host: str, sample: int) -> None:
        verdict, signature, catalog, diagnosis, lines, test, manner, bits, mentioned = samples[sample]
        fingerprint = f"own-{key}" if sample > 2 and dice.random() < 0.5 else f"shared-{sample}"
        (problem,) = db.execute(
            """INSERT INTO problems (repository_id, fingerprint, signature, title, verdict)
               VALUES (?, ?, ?, '', ?) ON CONFLICT DO UPDATE SET title = '' RETURNING id""",
            (repository, fingerprint, signature, verdict),
        ).fetchone()
        first = {"job_id": key, "problem_id": problem, "ordinal": 0}
        insert(db, "diagnoses", job_id=key, own_host=host, catalog_version=catalog, diagnosis=diagnosis)
        insert(db, "hits", **first, failure_count=1, verdict=verdict, signature=signature)
        insert(db, "failures", **first, test=test, manner=manner)
        insert(db, "kept_logs", job_id=key, lines=lines)
        insert(db, "log_filters", job_id=key, bits=bits)
        insert(db, "mentions", job_id=key, signatures=mentioned)

    runs = jobs // JOBS_PER_RUN
    for run in range(1, runs + 1):
        repository = 1 if dice.random() < 0.5 else dice.randint(2, 10)
        branch = "main" if dice.random() < 0.5 else f"topic-{run // 20}"
        end = now - (runs - run) * days * DAY // runs
        attempt = 2 if dice.random() < 0.05 else 1
        for index in range(JOBS_PER_RUN):
            key, number = run * JOBS_PER_RUN + index, dice.randrange(HOSTS)
            host, is_bad = f"gpu-{number:03}", number == 7 and dice.random() < 0.2
            has_failed = is_bad or dice.random() < FAILURE_SHARE
            job = {"id": key, "external_id": key, "name": f"test ({index})", "url": "", "nodes": ""}
            job |= {"conclusion": "failure" if has_failed else "success", "is_counted": 1, "is_imported": 0}
            job |= {"repository_id": repository, "run_id": run, "attempt": attempt, "sha": f"{run:040x}"}
            job |= {"workflow": "CI" if run % 4 else "Nightly", "branch": branch}
            job |= {"labels": f"self-hosted\npool-{number % 4}", "runner_name": host, "host": host}
            job |= {"started_at": end - 600_000, "finished_at": end}
            if has_failed:
                job |= {"image": "ubuntu", "image_version": end // (7 * DAY), "region": f"r{number % 8}"}
            if has_failed and branch != "main":
                job |= {"event": "pull_request", "base_branch": "main"}
            insert(db, "jobs", **job)
            if has_failed:
                sample = 1 if is_bad else dice.randrange(len(samples) - 1)
                fail(key, repository, host, len(samples) - 1 if run <= runs // 100 else sample)
            if has_failed and branch != "main":
                pull = {"repository_id": repository, "number": run // 20, "head_sha": job["sha"]}
                insert(db, "pull_requests", **pull, branch=branch, is_open=1)
                insert(db, "pull_request_jobs", **pull, job_id=key)
    db.executescript(
        f"""UPDATE problems SET state = 'regressed', fixed_at = {now - 20 * DAY}, fix_sha = 'f'
            WHERE fingerprint = 'shared-0';
            INSERT INTO fix_checks (repository_id, fix_sha, sha, has_fix)
            SELECT DISTINCT repository_id, 'f', sha, 1 FROM jobs
            WHERE finished_at BETWEEN {now - 20 * DAY} AND {now - 19 * DAY}"""
    )
    db.execute("INSERT OR REPLACE INTO job_blocks SELECT DISTINCT id / 1024, 1 FROM jobs")
    db.commit()
    db.close()
