"""Deliveries of the largest size, in each shape that could cost a parser much memory."""

from collections.abc import Iterator

MAX_BYTES = 25 << 20


def inflated(body: str, size: int = MAX_BYTES) -> Iterator[tuple[str, bytes]]:
    """Each shape's name, and `body` grown to nearly `size`. It must hold `"steps": [` once."""
    steps = body.index('"steps": [') + len('"steps": [')
    deep = "[" * 90 + "]" * 90 + ","
    for name, place, before, piece, after in (
        ("one long string", 1, '"more": "', "x", '",'),
        ("one long string, escaped", 1, '"more": "', "\\n", '",'),
        ("one long key", 1, '"', "x", '": 0,'),
        ("one long number", 1, '"more": 0.', "1", ","),
        ("white space", 1, "", " ", ""),
        ("small values", 1, '"more": [', "0,", "0],"),
        ("small members", 1, "", '"a":0,', ""),
        ("deep nesting", 1, '"more": [', deep, "0],"),
        ("a step's long name", steps, '{"name": "', "\\u0001", '"},'),
        ("many steps", steps, "", '{"name":"a","conclusion":"success"},', ""),
        ("many empty steps", steps, "", "{},", ""),
        ("deeply nested steps", steps, "", deep, ""),
    ):
        filling = piece * ((size - len(body) - len(before + after)) // len(piece))
        yield name, "".join([body[:place], before, filling, after, body[place:]]).encode()
