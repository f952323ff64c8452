"""No engine builds the image here: its last stage's steps run in a fresh root."""

import json
import os
import re
import shlex

from daemon import ROOT
from roots import run

COMPOSE = ROOT / "deploy/compose"


def test_the_compose_file_is_valid():
    env = {**os.environ, "REDHERRING_DOMAIN": "ci.example.org"}
    config = json.loads(run(env["DOCKER_COMPOSE"], "config", "--format=json", cwd=COMPOSE, env=env))
    assert config["services"]["redherring"]["build"]["context"] == str(ROOT)
    assert "ports" not in config["services"]["redherring"]


def test_the_images_steps_behind_caddy(debian, deb):
    stage = (ROOT / "Dockerfile").read_text().replace("\\\n", "").split("\nFROM ")[-1]
    step = dict(re.findall(r"(?m)^([A-Z]+) (?:--\S+ +)?(.*)", stage))
    debian.copy(deb, f"/packages/{deb.name}")
    debian.run(step["RUN"])
    debian.run("apt-get update; apt-get install -y --no-install-recommends caddy")
    debian.copy("/bin/busybox", "/bin/busybox")
    debian.copy(COMPOSE / "Caddyfile", "/etc/caddy/Caddyfile")
    debian.path("/etc/hosts").write_text("127.0.0.1 localhost redherring\n")
    debian.env["REDHERRING_DOMAIN"] = "localhost"  # for which Caddy signs a certificate itself

    daemon = shlex.join(json.loads(step["ENTRYPOINT"]) + json.loads(step["CMD"]))
    health = shlex.join(json.loads(step["HEALTHCHECK"].removeprefix("CMD")))
    retry = "--retry 30 --retry-delay 1 --retry-all-errors"
    debian.wrapper = ["unshare", "--net"]
    said = debian.run(
        f"""busybox ip link set lo up
        if {health}; then exit 1; fi
        setpriv --reuid {step["USER"]} env {step["ENV"]} {daemon} &
        {health} {retry}
        cd /etc/caddy; caddy validate; caddy start
        curl --fail {retry} --cacert ~/.local/share/caddy/pki/authorities/local/root.crt https://localhost"""
    )
    assert "<html" in said and "the settings are from /etc/redherring/config.yml" in said
    assert debian.path("/var/lib/redherring/redherring.db").stat().st_uid == int(step["USER"]) != 0
