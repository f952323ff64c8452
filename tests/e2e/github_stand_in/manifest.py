"""Creating an App from a manifest: the form that a browser posts, and the conversion of its code."""

import json
import secrets
from urllib.parse import parse_qsl, urlencode

from .app import App, describe_app
from .routing import OPEN, WEB
from .state import LOGIN
from .wire import Reply, found

PERMISSION_OF_EVENT = {
    "workflow_job": "actions",
    "workflow_run": "actions",
    "pull_request": "pull_requests",
    "issues": "issues",
    "issue_comment": "issues",
    "repository": "metadata",
}


def fault_of(manifest):
    if not manifest.get("url"):
        return '"url" was not supplied'
    if "hook_attributes" in manifest and not manifest["hook_attributes"].get("url"):
        return "Hook url cannot be blank"
    for event in manifest.get("default_events", []):
        if PERMISSION_OF_EVENT.get(event) not in ("metadata", *manifest.get("default_permissions", {})):
            return f"Default events are not supported by permissions: {event}"
    return None


@WEB.add("POST", "(?:/organizations/([^/]+))?/settings/apps/new")
def confirm(request, organization):
    """Stands for the page on which the user confirms, too."""
    manifest = json.loads(dict(parse_qsl(request.call.body.decode()))["manifest"])
    if fault := fault_of(manifest):
        return Reply(422, fault.encode())
    code = "c" + secrets.token_hex(20)
    request.github.manifests[code] = (organization or LOGIN, manifest)
    query = urlencode({"code": code, "state": request.query.get("state", "")})
    return Reply(302, b"", {"Location": f"{manifest['redirect_url']}?{query}"})


@OPEN.add("POST", "/app-manifests/([^/]+)/conversions")
def convert(request, code):
    github = request.github
    if code not in github.manifests:
        return found(None)
    owner, manifest = github.manifests.pop(code)
    hook = manifest.get("hook_attributes", {})
    app = App(owner, manifest.get("default_permissions", {}), manifest.get("default_events", []))
    app.slug = manifest["name"].lower().replace(" ", "-")
    if hook and hook.get("active", True):
        app.hook_url, app.webhook_secret = hook["url"], secrets.token_hex(20)
    github.app = app
    private = {"pem": app.key, "webhook_secret": app.webhook_secret, "client_secret": secrets.token_hex(20)}
    return Reply(201, {**describe_app(github), **private})
