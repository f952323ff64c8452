"""What GitLab makes of a note's text."""

import re

# Older releases miss many code blocks, so none is exempt here.
QUICK_ACTION = re.compile(r"^/(\w+)(?: .*)?$\n?", re.MULTILINE)
CODE = re.compile(r"^(`{3,})[^`\n]*\n.*?\n\1`*$|(?<![\\`])(`+)(?!`)[^\n]*?(?<!`)\2(?!`)", re.M | re.S)
LINK_TARGET = re.compile(r"https?://[^\s)]+")
REFERENCE = re.compile(r'(?<![\w&])(?:[#!$&]\d+|[@~%][\w"][\w.-]*)|\w+[#!]\d+')


def run_quick_actions(body):
    """The commands in a note, and what is left of it."""
    body = body.replace("\r", "")
    return QUICK_ACTION.findall(body), QUICK_ACTION.sub("", body).rstrip()


def references_in(body):
    """Issues, merge requests, snippets, epics, people, labels and milestones."""
    text = LINK_TARGET.sub(" ", CODE.sub(" ", body))
    return REFERENCE.findall(re.sub(r"\\(\W)", r"\1", text).replace("&#8203;", "\N{ZERO WIDTH SPACE}"))
