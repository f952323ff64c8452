"""Vectorscan, set up to find where the catalog's patterns may match. That is all that it does here."""

import re
import subprocess
from pathlib import Path

from workbench import Workbench


class Vectorscan:
    def __init__(self, bench: Workbench) -> None:
        self.program = bench.folder / "vectorscan"
        self.database = bench.folder / "vectorscan.db"
        source = Path(__file__).with_suffix(".c")
        subprocess.run(["gcc", "-O2", source, "-o", self.program, "-lhs"], check=True)
        # Each pattern once, and without the groups' names, which must be unique.
        patterns = {
            re.sub(r"\(\?P<\w+>", "(?:", pattern)
            for signature in bench.signatures
            for pattern in signature["patterns"]
        }
        listed = bench.write("patterns", ["\n".join(sorted(patterns)).encode()])
        subprocess.run([self.program, "compile", listed, self.database], check=True)

    def seconds(self, paths: list[Path]) -> float:
        """The processor time to read and scan them. Compiling and loading the patterns is left out."""
        candidates, elapsed = subprocess.check_output([self.program, "scan", self.database, *paths]).split()
        if int(candidates) == 0:
            raise RuntimeError("Vectorscan found no candidate, so it cannot have searched")
        return float(elapsed)
