"""What people do to a log when they paste it into an issue."""

import html
import re
import textwrap
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random

STAMP = re.compile(r"^\ufeff?\d{4}-\d\d-\d\dT[\d:.]+Z ")
OPENINGS = [
    "The nightly run has failed three times this week, and I cannot see why. This is the error:",
    "### What happened\n\nOur tests fail on one machine only.",
    "Same here after the upgrade",
]
CLOSINGS = [
    "A re-run passed. Has anyone seen this error before?",
    "### Expected behaviour\n\nThe job should not fail.\n\n- OS: Debian 12\n- Version: 2.4.1",
    "Thanks!",
]


@dataclass(frozen=True)
class Paste:
    lines: list[str]
    cause: int  # An index into the lines, until they are wrapped.
    hosts: list[str]


Edit = Callable[[Paste, Random], Paste]
Frame = Callable[[list[str], Random], str]


def from_another_run(paste: Paste, random: Random) -> Paste:
    """With other hosts, process ids, addresses and folders."""
    text = "\n".join(paste.lines)
    for host in paste.hosts:
        other = random.choice(["gpu-{}", "runnervm{}xq", "cn{}.hpc.example.org"]).format(
            random.randrange(999)
        )
        text = re.sub(rf"(?<![A-Za-z0-9]){re.escape(host)}(?![A-Za-z0-9])", other, text)
        text = re.sub(rf"(?<={re.escape(other)}:)\d+", str(random.randrange(100, 999_999)), text)
    text = re.sub(r"(?i)(\b[pt]id[ :=]*)\d+", lambda pid: f"{pid[1]}{random.randrange(100, 99_999)}", text)
    text = re.sub(r"\b0x[0-9a-f]{9,}", lambda _: hex(random.randrange(1 << 44, 1 << 47)), text)
    folder = random.choice(["/home/ada/src", "/scratch/u1234", "/Users/runner/work"])
    text = re.sub(r"(?<![\w./])/(?:home|opt|srv|ci|build|work)(?=/)", folder, text)
    return replace(paste, lines=text.split("\n"))


def other_stamps(paste: Paste, random: Random) -> Paste:
    """Drops the timestamps, or adds them where there are none."""
    if any(map(STAMP.match, paste.lines)):
        return replace(paste, lines=[STAMP.sub("", line) for line in paste.lines])
    stamp = "2026-03-04T05:06:07.{:07}Z "
    return replace(paste, lines=[stamp.format(random.randrange(10**7)) + line for line in paste.lines])


def cut_after(paste: Paste, random: Random) -> Paste:
    return replace(paste, lines=paste.lines[: paste.cause + 1 + random.randrange(4)])


def cut_before(paste: Paste, random: Random) -> Paste:
    start = max(paste.cause - random.randrange(4), 0)
    return replace(paste, lines=paste.lines[start:], cause=paste.cause - start)


def wrap_words(paste: Paste, random: Random) -> Paste:
    wrapper = textwrap.TextWrapper(
        random.choice([72, 80, 100, 120]), break_long_words=False, break_on_hyphens=False
    )
    return replace(paste, lines=[part for line in paste.lines for part in wrapper.wrap(line) or [""]])


def wrap_columns(paste: Paste, random: Random) -> Paste:
    row = re.compile(f".{{1,{random.choice([80, 100, 132])}}}")
    return replace(paste, lines=[part for line in paste.lines for part in row.findall(line) or [""]])


def bare(lines: list[str], _: Random) -> str:
    return "\n".join(lines)


def fenced(lines: list[str], random: Random) -> str:
    fence = random.choice(["```", "````", "~~~"])
    return "\n".join([fence + random.choice(["", "text", "console"]), *lines, fence])


def quoted(lines: list[str], random: Random) -> str:
    return textwrap.indent(random.choice([bare, fenced])(lines, random), "> ", lambda _: True)


def indented(lines: list[str], random: Random) -> str:
    return textwrap.indent(bare(lines, random), random.choice(["    ", "\t"]))


def folded(lines: list[str], random: Random) -> str:
    code = random.choice(
        [f"\n\n{fenced(lines, random)}\n\n", f"<pre>{html.escape(bare(lines, random))}</pre>"]
    )
    return f"<details><summary>Log of the failed job</summary>{code}</details>"


# It takes away what led up to the cause, so it is counted apart.
HEADLESS = "cut 0-3 lines before the cause"
FRAMES: list[Frame] = [bare, fenced, quoted, indented, folded]
DISGUISES: dict[str, tuple[list[Edit], list[Frame]]] = {
    "fenced": ([], [fenced]),
    "quoted": ([], [quoted]),
    "indented": ([], [indented]),
    "in <details> or <pre>": ([], [folded]),
    "bare amid prose": ([], [bare]),
    "timestamps added or dropped": ([other_stamps], FRAMES),
    "wrapped between words": ([wrap_words], FRAMES),
    "wrapped at a column": ([wrap_columns], FRAMES),
    "cut 0-3 lines after the cause": ([cut_after], FRAMES),
    HEADLESS: ([cut_before], FRAMES),
}


def disguise(paste: Paste, name: str, random: Random) -> str:
    """The body of an issue. It is always from another run and amid prose, and half have CRLF."""
    edits, frames = DISGUISES[name]
    for edit in [from_another_run, *edits]:
        paste = edit(paste, random)
    parts = [random.choice(OPENINGS), random.choice(frames)(paste.lines, random), random.choice(CLOSINGS)]
    return "\n\n".join(parts).replace("\n", random.choice(["\n", "\r\n"]))
