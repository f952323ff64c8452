"""What a reader gets from a comment, once it is rendered."""

from html.parser import HTMLParser

import cmarkgfm
from cmarkgfm.cmark import Options

BLOCKS = {"p", "tr", "pre", "summary", "li", "h1", "h2", "h3", "h4"}


def as_html(markdown):
    return cmarkgfm.github_flavored_markdown_to_html(markdown, Options.CMARK_OPT_UNSAFE)


class Rendered(HTMLParser):
    """`tags` and `prose`, which is the text outside code, are of all of it. `lines` and `rows` are what shows
    while the folds are closed."""

    def __init__(self, markdown):
        super().__init__()
        self.tags, self.prose, self.in_code = set(), "", False
        self.depth, self.in_summary, self.in_cell = 0, False, False
        self.blocks, self.rows = [], []
        self.feed(as_html(markdown))
        self.lines = [" ".join(block.split()) for block in self.blocks if block.strip()]
        self.words = " ".join(self.lines).split()
        self.rows = [row for row in self.rows if row]

    def is_shown(self):
        return self.depth == 0 or (self.depth == 1 and self.in_summary)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.prose += " ".join(value for name, value in attributes if name == "href")
        self.in_code |= tag == "code"
        self.in_summary |= tag == "summary"
        self.depth += tag == "details"
        if tag in BLOCKS:
            self.blocks.append("")
        if tag == "tr":
            self.rows.append([])
        if tag == "td" and self.is_shown():
            self.in_cell = True
            self.rows[-1].append("")

    def handle_endtag(self, tag):
        self.in_code &= tag != "code"
        self.in_summary &= tag != "summary"
        self.in_cell &= tag != "td"
        self.depth -= tag == "details"

    def handle_data(self, data):
        self.prose += "" if self.in_code else data
        if self.is_shown() and self.blocks:
            self.blocks[-1] += data
        if self.in_cell:
            self.rows[-1][-1] += data


def first_line(comment):
    return Rendered(comment).lines[0]
