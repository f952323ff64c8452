"""The command line, and the order of a run."""

import argparse
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from faults import PROOFS
from faults.under_run import RUN_PROOFS
from harness import mpis, sandbox, watched
from harness.bench import Bench
from harness.install import install_debian_packages, install_from_conda
from harness.ledger import PROVED, Ledger
from harness.mpis import Mpi
from harness.product import Product
from harness.proof import Proof
from harness.report import Report
from harness.trial import Trial


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="prove", description="Proves the catalog's fixes with real MPI.")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="run only the proofs whose names hold a NAME"
    )
    default = PROVED.parent.parent / "build" / "redherring"
    parser.add_argument(
        "--binary", type=Path, default=default, metavar="PATH", help="default: build/redherring"
    )
    parser.add_argument("--debian", action="store_true", help="use only Debian's MPICH and Open MPI")
    parser.add_argument("--record", action="store_true", help="write signatures/proved.tsv from a full run")
    parser.add_argument("--verbose", action="store_true", help="also list the fixes that were not applied")
    arguments = parser.parse_args()
    if arguments.record and (arguments.names or arguments.debian):
        parser.error("--record needs a full run: no NAME and no --debian")
    if not (arguments.binary.is_file() and os.access(arguments.binary, os.X_OK)):
        parser.error(f"{arguments.binary} is not a program; build it, or give --binary")
    for name in arguments.names:
        if not any(name in known for known in [p.name for p in PROOFS] + [p.name for p in RUN_PROOFS]):
            parser.error(f"no proof's name holds {name!r}; docs/measurements/proofs.md lists them")
    return arguments


def _prepare(wanted: list[Mpi], folder: Path) -> dict[Mpi, Bench | str]:
    """For each MPI, its bench or why it has none."""
    obstacle = install_debian_packages() or sandbox.refusal()
    benches: dict[Mpi, Bench | str] = {}
    for mpi in wanted:
        reason = obstacle or (install_from_conda(mpi) if mpi.conda_package else None)
        benches[mpi] = reason or Bench(mpi, folder / mpi.key)
    return benches


def _run(
    chosen: list[Proof], benches: dict[Mpi, Bench | str], product: Product, strict: bool, report: Report
) -> Ledger:
    ledger = Ledger()
    for proof in PROOFS:
        for mpi, signature in proof.signatures.items():
            bench = benches.get(mpi)
            if not isinstance(bench, Bench):
                if bench and proof in chosen:
                    report.skip(proof, mpi.key, bench)
            elif proof not in chosen:
                ledger.leave_out(signature, bench.label)
            elif proof.needs_root and os.geteuid() != 0:
                ledger.leave_out(signature, bench.label)
                report.skip(proof, bench.label, "needs root")
            else:
                outcome = Trial(proof, bench, product, strict).carry_out()
                ledger.add(signature, bench.label, proof.caveat, outcome)
                report.add(proof, bench.label, signature, outcome)
    return ledger


def _run_watched(
    chosen: list[watched.RunProof], benches: dict[Mpi, Bench | str], product: Product, report: Report
) -> None:
    # They mostly wait for a silence to pass.
    with ThreadPoolExecutor(3) as pool:
        started = []
        for proof in chosen:
            for mpi in proof.mpis:
                bench = benches[mpi]
                if isinstance(bench, Bench):
                    started.append((proof, bench, pool.submit(watched.carry_out, proof, bench, product)))
                else:
                    report.skip(proof, mpi.key, bench)
        for proof, bench, outcome in started:
            report.add(proof, bench.label, proof.signature or proof.verdict, outcome.result())


def main() -> int:
    arguments = _parse_arguments()
    product = Product(arguments.binary)
    catalog_fixes = product.catalog_fixes()
    chosen = [proof for proof in PROOFS if any(name in proof.name for name in arguments.names or [""])]
    under_run = [proof for proof in RUN_PROOFS if any(name in proof.name for name in arguments.names or [""])]
    offered = mpis.DEBIAN if arguments.debian else mpis.ALL
    needed = {mpi for p in chosen for mpi in p.signatures} | {mpi for p in under_run for mpi in p.mpis}
    wanted = [mpi for mpi in offered if mpi in needed]

    report = Report(arguments.verbose)
    with tempfile.TemporaryDirectory(prefix="proofs-") as folder:
        # One proof runs as another user.
        os.umask(0o022)
        os.chmod(folder, 0o755)
        benches = _prepare(wanted, Path(folder))
        ledger = _run(chosen, benches, product, arguments.record, report)
        _run_watched(under_run, benches, product, report)
    report.print_totals()

    complaints = [] if report.count("proved") else ["nothing was proved"]
    if not arguments.record:
        complaints += ledger.false_claims(catalog_fixes)
    elif report.count("failed") or report.count("skipped"):
        complaints.append(f"{PROVED.name} is unchanged: every proof must run and pass")
    else:
        print(f"Wrote {ledger.record()} rows to {PROVED.name}. Build again to have them in the binary.")
    for complaint in complaints:
        print(f"prove: {complaint}", file=sys.stderr)
    return 1 if complaints or report.count("failed") else 0
