"""The demo, and on its data the API's description against the real replies."""

import json
import re

import jsonschema
import pytest
import yaml
from daemon import API_TOKEN, ROOT, Daemon
from github_stand_in import Listener
from logs import FROBNICATOR, MYSTERY, cancelled, failing, mana
from test_dashboard_api import ago, by_name

DESCRIPTION = yaml.safe_load((ROOT / "service/api/openapi.yaml").read_text())


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    folder, github = tmp_path_factory.mktemp("demo"), Listener()
    variables = {
        "TMPDIR": folder,
        "REDHERRING_API_TOKEN": API_TOKEN,
        "GITHUB_TOKEN": "t",
        "GITHUB_API_URL": github.url,
    }
    daemon = Daemon(["--demo", "--listen", "127.0.0.1:0", "--watch", "lab/heat"], variables)
    try:
        assert daemon.port and list(folder.iterdir())
        yield daemon
    finally:
        status = daemon.stop()
        github.close()
    assert (status, list(folder.iterdir()), github.calls) == (0, [], [])


def test_the_demo_tells_its_story(demo):
    assert demo.get("status")["demo"]
    problems = {
        problem["signature"]: problem for problem in demo.get("problems", repo="example-lab/heat")["problems"]
    }
    retired = problems["ucx-mana-ud-qp"]
    assert (retired["state"], retired["issue"], retired["fix"]["hits_since"]) == ("retired", 41, 0)
    assert {problem["verdict"] for problem in demo.get("problems")["problems"]} == {
        "flake",
        "environment",
        "code",
        "unknown",
    }
    onsets = {name: demo.get("problem", id=each["id"])["began_with_image"] for name, each in problems.items()}
    assert [name for name in onsets if onsets[name]] == ["missing-shared-library"]

    largest = max(demo.get_all("failures", verdict="code"), key=lambda job: job["failure_count"])
    verdicts = [(failure["verdict"], failure["count"]) for failure in largest["failures"]]
    assert verdicts == [("code", 1), ("code", 1), ("flake", 2), ("flake", 2)]

    troubled = [test for test in demo.get_all("tests", order="name") if test["state"] != "stable"]
    assert [(test["name"], test["state"], test["recovered"] > 0) for test in troubled] == [
        ("halo_exchange", "flaky", True),
        ("poisson", "broken", False),
    ]

    machines = demo.get("hosts", since=ago(days=30))
    hosts = by_name(machines["hosts"])
    assert [name for name in hosts if hosts[name]["suspect"]] == ["gpu-07"]
    assert [name for name in hosts if hosts[name]["cluster"]] == ["gpu-11"]
    assert (hosts["gpu-03"]["state"], hosts["runnervm4k2pq"]["rated"]) == ("recovered", False)
    assert machines["exclude"] == "--exclude=cn017"


def resolved(node):
    while "$ref" in node:
        _, _, section, name = node["$ref"].split("/")
        node = DESCRIPTION["components"][section][name]
    return node


def members(schema):
    schema = resolved(schema)
    parts = [members(part) for part in schema.get("allOf", [])]
    return {name: value for part in [schema.get("properties", {}), *parts] for name, value in part.items()}


def strict(schema):
    """The description leaves room for new members. A reply must have those that it lists, and no other."""
    schema = dict(resolved(schema))
    if properties := {name: strict(value) for name, value in members(schema).items()}:
        closed = {"properties": properties, "required": list(properties), "additionalProperties": False}
        return {"type": schema.get("type", "object"), **closed}
    if "items" in schema:
        schema["items"] = strict(schema["items"])
    if "oneOf" in schema:
        schema["oneOf"] = [strict(choice) for choice in schema["oneOf"]]
    return schema


def check(answer, method, path):
    responses = DESCRIPTION["paths"][path][method]["responses"]
    response = resolved(responses.get(str(answer.status)) or responses["default"])
    if schema := response["content"][answer.headers.get_content_type()].get("schema"):
        jsonschema.Draft202012Validator(strict(schema)).validate(answer.json)


def test_every_route_answers_as_it_is_described(demo, daemon):
    failure = demo.get("failures", signature="ucx-mana-ud-qp")["failures"][0]
    one = {"repo": failure["repo"], "id": failure["id"]}
    calls = {
        ("get", "overview"): (None, {"since": ago(days=30)}),
        ("get", "problem"): (None, {"id": demo.get("problems", verdict="environment")["problems"][0]["id"]}),
        ("get", "test"): (None, {"repo": "example-lab/heat", "name": "halo_exchange"}),
        ("get", "host"): (None, {"node": "cn017"}),
        ("get", "failure"): (None, one),
        ("get", "logs"): (None, one),
        ("get", "search"): (None, {"q": "mana_0", "totals": "true"}),
        ("post", "signatures/find"): (mana()[0], {}),
        ("post", "logs"): (failing(mana()), {"repo": "lab/heat"}),
        ("post", "diagnose"): (failing(mana()) + cancelled(), {}),
        ("post", "signatures/draft"): (failing(MYSTERY), {}),
        ("post", "signatures/try"): (
            FROBNICATOR.replace("frobnicator is out of alignment", "tide table"),
            {},
        ),
        ("post", "session"): (json.dumps({"token": API_TOKEN}), {}),
    }
    for path, operations in DESCRIPTION["paths"].items():
        for method in operations if path.startswith("/api/v1/") else []:
            route = path.removeprefix("/api/v1/")
            body, query = calls.get((method, route), (None, {}))
            for server in (daemon, demo):
                answer = server.api(method.upper(), route, body, **query)
                check(answer, method, path)
            assert answer.status < 300, (path, answer.body)
    check(daemon.request("GET", "/healthz"), "get", "/healthz")
    check(daemon.post_webhook(b"{}", "ping"), "post", "/webhook")


def test_every_route_takes_the_described_parameters_and_is_guarded_unless_described_as_open(demo):
    served = set(re.findall(r'"(/api/v1/[\w/]+)"', (ROOT / "service/api/routes.cpp").read_text()))
    assert served <= set(DESCRIPTION["paths"])
    for path, operations in DESCRIPTION["paths"].items():
        for method, operation in operations.items():
            if "security" not in operation:
                assert demo.request(method.upper(), path).status == 401, path
            if described := {resolved(each)["name"] for each in operation.get("parameters", [])}:
                query = {"q": "x"} if "q" in described else {}
                answer = demo.api(
                    method.upper(),
                    path.removeprefix("/api/v1/"),
                    FROBNICATOR if method == "post" else None,
                    zzz=1,
                    **query,
                )
                assert set(answer.json["detail"].split("this route takes ")[1].split(", ")) == described, path
