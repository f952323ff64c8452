"""ripgrep 15, set up to search for the catalog's patterns as fast as it can."""

import re
import subprocess

from workbench import Command, Workbench


def translate(pattern: str) -> str:
    """Without the groups' names, which must be unique, and with ASCII classes as in RE2: Unicode's
    would slow ripgrep down."""
    pattern = re.sub(r"\(\?P<\w+>", "(?:", pattern)
    if pattern.isascii():
        return f"(?-u:{pattern})"
    return re.sub(r"\[(?:\\.|[^]])+\]|(\\[bdsw])|\\.", lambda m: f"(?-u:{m[1]})" if m[1] else m[0], pattern)


def version(bench: Workbench) -> str:
    return subprocess.check_output([bench.ripgrep, "--version"], text=True).split()[1]


def search(bench: Workbench) -> Command:
    """The command, without its files. It only counts the lines that match."""
    patterns = [translate(pattern) for signature in bench.signatures for pattern in signature["patterns"]]
    file = bench.write("patterns", ["\n".join(patterns).encode()])
    return [bench.ripgrep, "--no-config", "-j1", "--text", "--count", "--dfa-size-limit=8G", "--file", file]
