"""Checks the calls that `pytest --record FILE` wrote against GitHub's OpenAPI description.

usage: check_against_openapi.py DESCRIPTION RECORDING

Exits with 1 if a request or a reply differs from it.
"""

import json
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]

TYPES = {
    "string": str,
    "integer": int,
    "number": (int, float),
    "boolean": bool,
    "array": list,
    "object": dict,
}
DATE_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)")
# GitHub's guides give these for the whole API, and the description repeats them for few operations.
GENERAL_STATUSES = {301, 304, 307, 401, 403, 404, 429}


class Schemas:
    """The part of JSON Schema that the description uses. A member that it does not name is a fault."""

    def __init__(self, description: Json) -> None:
        self.description = description

    def resolve(self, node: Json) -> Json:
        while "$ref" in node:
            keys, node = node["$ref"].split("/")[1:], self.description
            for key in keys:
                node = node[key]
        return node

    def flatten(self, schema: Json) -> Json:
        flat = dict(self.resolve(schema))
        for part in map(self.flatten, flat.pop("allOf", [])):
            properties = part.get("properties", {}) | flat.get("properties", {})
            flat = part | flat | {"properties": properties}
        return flat

    def faults(self, value: Any, schema: Json, place: str, *, is_whole: bool) -> Iterator[str]:
        """Required members may be missing from a value that is not whole."""
        schema = self.flatten(schema)
        if value is None:
            if not schema.get("nullable"):
                yield f"{place} may not be null"
        elif choices := schema.get("oneOf") or schema.get("anyOf"):
            each = [list(self.faults(value, choice, place, is_whole=is_whole)) for choice in choices]
            yield from min(each, key=len)
        elif not has_type(value, schema.get("type")):
            yield f"{place} is no {schema['type']}"
        elif value not in schema.get("enum", [value]):
            yield f"{place} may not be {value!r}"
        elif schema.get("format") == "date-time" and not DATE_TIME.fullmatch(value):
            yield f"{place} is no time"
        elif isinstance(value, list):
            for item in value:
                yield from self.faults(item, schema.get("items", {}), f"{place}[]", is_whole=is_whole)
        elif isinstance(value, dict):
            for name in schema.get("required", []) if is_whole else []:
                if name not in value:
                    yield f"{place}.{name} is missing"
            for name, member in value.items():
                own = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
                if isinstance(own, dict):
                    yield from self.faults(member, own, f"{place}.{name}", is_whole=is_whole)
                else:
                    yield f"{place}.{name} is unknown"


def has_type(value: Any, name: str | None) -> bool:
    kind: Any = TYPES[name] if name else object
    return isinstance(value, kind) and not (isinstance(value, bool) and name in ("integer", "number"))


def from_text(text: str, schema: Json) -> Any:
    """A parameter, as the type that it should have."""
    if schema.get("type") in ("integer", "boolean") and re.fullmatch(r"\d+|true|false", text):
        return json.loads(text)
    return text


def pattern_of(template: str) -> re.Pattern[str]:
    def group(match: re.Match[str]) -> str:
        has_slashes = match[1] == "path" or (match[1] == "ref" and "/git/" in template)
        return f"(?P<{match[1].replace('-', '_')}>{'.+' if has_slashes else '[^/]+'})"

    return re.compile(re.sub(r"\{([\w-]+)\}", group, template))


class Checker:
    def __init__(self, description: Json) -> None:
        self.schemas = Schemas(description)
        self.paths: Json = description["paths"]
        # /issues/comments/{id} comes before /issues/{number}/{anything}.
        by_precedence = sorted(self.paths, key=lambda template: template.count("{"))
        self.patterns = {template: pattern_of(template) for template in by_precedence}

    def check(self, call: Json) -> tuple[str, set[str]]:
        """The call's operation, and its faults."""
        # GitHub's redirects and Link headers lead to this form, which the description leaves out.
        path = re.sub(r"^/repositories/\d+", "/repos/owner/name", call["path"])
        for template, pattern in self.patterns.items():
            operation = self.paths[template].get(call["method"].lower())
            if operation and (match := pattern.fullmatch(path)):
                faults = {
                    *self.parameter_faults(operation, "path", match.groupdict()),
                    *self.parameter_faults(operation, "query", call["query"]),
                    *self.body_faults(operation, call),
                    *self.reply_faults(operation, call),
                }
                return f"{call['method']} {template}", faults
        return f"{call['method']} {path}", {"there is no such operation"}

    def parameter_faults(self, operation: Json, where: str, given: dict[str, str]) -> Iterator[str]:
        parameters = map(self.schemas.resolve, operation.get("parameters", []))
        known = {parameter["name"]: parameter for parameter in parameters if parameter["in"] == where}
        yield from (f"{where}.{name} is unknown" for name in given.keys() - known.keys())
        for name, parameter in known.items():
            schema = dict(self.schemas.resolve(parameter["schema"]))
            if name == "created":
                schema.pop("format", None)  # It is typed as a time, and described as a range of them.
            if name in given:
                value = from_text(given[name], schema)
                yield from self.schemas.faults(value, schema, f"{where}.{name}", is_whole=True)
            elif parameter.get("required"):
                yield f"{where}.{name} is missing"

    def body_faults(self, operation: Json, call: Json) -> Iterator[str]:
        described = self.schemas.resolve(operation.get("requestBody", {}))
        if "body" in call:
            yield from self.content_faults(call["body"], described, "body", is_whole=True)
        elif described.get("required"):
            yield "the body is missing"

    def reply_faults(self, operation: Json, call: Json) -> Iterator[str]:
        if "status" not in call:
            return
        described = self.schemas.resolve(operation["responses"].get(str(call["status"]), {}))
        if not described and call["status"] not in GENERAL_STATUSES:
            yield f"the status {call['status']} is unknown"
        elif "reply" in call:
            if call["status"] in GENERAL_STATUSES and "content" not in described:
                described = self.schemas.resolve({"$ref": "#/components/responses/not_found"})
            yield from self.content_faults(call["reply"], described, "reply", is_whole=False)

    def content_faults(self, value: Any, described: Json, place: str, *, is_whole: bool) -> Iterator[str]:
        if content := described.get("content", {}).get("application/json"):
            yield from self.schemas.faults(value, content["schema"], place, is_whole=is_whole)
        else:
            yield f"no {place} is expected"


def main(description_path: str, recording_path: str) -> int:
    description = json.loads(Path(description_path).read_text())
    checker = Checker(description)
    operations: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    with open(recording_path) as recording:
        for line in recording:
            operation, found = checker.check(json.loads(line))
            operations[operation] += 1
            faults.update(f"{operation}: {fault}" for fault in found)

    for text, count in [*sorted(operations.items()), *sorted(faults.items())]:
        print(f"{count:6} {text}")
    calls = f"{operations.total()} calls of {len(operations)} operations"
    print(f"{calls}, and {len(faults)} differences from version {description['info']['version']}")
    return 1 if faults or not operations else 0


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
