"""One row of the benchmark's table."""

from dataclasses import dataclass
from typing import ClassVar


@dataclass
class Figure:
    HEADING: ClassVar[str] = f"{'Measure':<58}{'Figure':>12}{'Must':>9}{'Aim':>6}  {'':<6}From"

    measure: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    aim: float | None = None
    detail: str = ""

    @property
    def outcome(self) -> str:
        if self.at_least is not None:
            return (
                "MISS"
                if self.value < self.at_least
                else "aim"
                if self.aim and self.value >= self.aim
                else "pass"
            )
        if self.at_most is not None:
            return (
                "MISS"
                if self.value > self.at_most
                else "aim"
                if self.aim and self.value <= self.aim
                else "pass"
            )
        return ""

    def __str__(self) -> str:
        value = f"{self.value:.{0 if self.value >= 20 else 2}f} {self.unit}"
        must = f">= {self.at_least}" if self.at_least else f"<= {self.at_most}" if self.at_most else ""
        return f"{self.measure:<58}{value:>12}{must:>9}{self.aim or '':>6}  {self.outcome:<6}{self.detail}"
