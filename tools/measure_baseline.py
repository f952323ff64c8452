"""Measures `classify --baseline` on CiDiff's labelled pairs of logs. See docs/measurements/accuracy.md.

Usage: measure_baseline.py BINARY FOLDER, where FOLDER is data/breakages of github.com/labri-progress/cidiff
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path


def labelled_errors(pair: Path) -> set[int]:
    """The lines that either set of labels calls an error, in rows such as "E 34-45"."""
    labelled: set[int] = set()
    for file in pair.glob("groundtruth*"):
        for row in file.read_text().splitlines():
            if row.startswith("E "):
                first, _, last = row[2:].partition("-")
                labelled.update(range(int(first), int(last or first) + 1))
    # The labels count a lone carriage return as the end of a line, and a diagnosis does not.
    errors, counted = set(), 0
    for number, line in enumerate((pair / "fail.log").read_bytes().split(b"\n"), 1):
        counted += 1 + line.removesuffix(b"\r").count(b"\r")
        if counted in labelled:
            errors.add(number)
    return errors


def score(binary: str, pair: Path, flags: list[str]) -> Counter[str]:
    command = [binary, "classify", "--json", *flags, str(pair / "fail.log")]
    job = json.loads(subprocess.check_output(command).splitlines()[0])
    errors = labelled_errors(pair)
    evidence = {line["line"] for line in job["evidence"]}
    return Counter(
        {
            "pairs": 1,
            "the verdict is unknown": int(job["verdict"] == "unknown"),
            "the cause is labelled": int((job["cause"] or {}).get("line") in errors),
            "some evidence is labelled": int(bool(evidence & errors)),
            "lines of evidence": len(evidence),
            "of those, labelled": len(evidence & errors),
        }
    )


def compare(binary: str, pairs: list[Path], title: str, flags: list[str]) -> None:
    alone: Counter[str] = Counter()
    compared: Counter[str] = Counter()
    for pair in pairs:
        alone.update(score(binary, pair, flags))
        compared.update(score(binary, pair, [*flags, "--baseline", str(pair / "pass.log")]))
    print(f"{title:30}{'alone':>8}{'baseline':>10}")
    for name in alone:
        print(f"  {name:28}{alone[name]:8}{compared[name]:10}")


def main() -> None:
    binary, folder = sys.argv[1:]
    pairs = sorted(log.parent for log in Path(folder).glob("*/fail.log"))
    compare(binary, pairs, "With the catalog", [])
    catalog = json.loads(subprocess.check_output([binary, "signatures", "list", "--json"]))
    never = {"title": "Turned off", "role": "harmless", "patterns": ["matches no line of a log"]}
    with tempfile.TemporaryDirectory() as own:
        Path(own, "off.yaml").write_text(json.dumps([{"id": each["id"], **never} for each in catalog]))
        compare(binary, pairs, "With every signature off", ["--signatures", own])


if __name__ == "__main__":
    main()
