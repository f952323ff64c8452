"""The repository itself, and its files."""

import base64
import hashlib

from .routing import OF_REPOSITORY
from .wire import Reply, found, refusal


@OF_REPOSITORY.add("GET", "")
def get_repository(request):
    role = {"pull": True, "push": request.caller.may_push}
    return Reply(200, {**request.repo.describe(), "permissions": role})


@OF_REPOSITORY.add("GET", "/hooks", "repository_hooks=read")
def list_hooks(request):
    return request.page(request.repo.hooks)


def entry(files, path):
    """As in git, a folder's hash changes with anything below it."""
    below = sorted((name, text) for name, text in files.items() if f"{name}/".startswith(f"{path}/"))
    return {
        "type": "file" if path in files else "dir",
        "name": path.rpartition("/")[2],
        "path": path,
        "size": len(files.get(path, "").encode()),
        "sha": hashlib.sha1(repr(below).encode()).hexdigest(),
    }


def files_at(repo, ref):
    return {**repo.files, **repo.git.changes_of(repo.git.branches.get(ref, ref))} if ref else dict(repo.files)


@OF_REPOSITORY.add("PUT", "/contents/(.+)", "contents=write")
def put_file(request, path):
    repo, change = request.repo, request.json
    if path.startswith(".github/workflows/") and (denial := request.denial("workflows=write")):
        return denial
    if change.get("branch", "trunk") == "trunk":
        request.github.complain(request.call, "committed to the default branch")
    if change["sha"] != entry(files_at(repo, change["branch"]), path)["sha"]:
        return refusal(409, f"{path} does not match {change['sha']}")
    text = base64.b64decode(change["content"], validate=True).decode()
    return Reply(
        200, {"commit": {"sha": repo.git.advance(change["branch"], request.github.timestamp(), {path: text})}}
    )


@OF_REPOSITORY.add("GET", "/contents/(.+)", "contents=read")
def get_contents(request, path):
    ref = request.query.get("ref")
    if ref and path.startswith(".github/redherring"):
        request.github.complain(request.call, "read settings from elsewhere than the default branch")
    files = files_at(request.repo, ref)
    if path in files:
        content = files[path].encode()
        if ".raw" in request.call.headers.get("accept", ""):
            return Reply(200, content)
        encoded = {"encoding": "base64", "content": base64.encodebytes(content).decode()}
        return Reply(200, {**entry(files, path), **encoded})
    names = {name.removeprefix(f"{path}/").split("/")[0] for name in files if name.startswith(f"{path}/")}
    return found([entry(files, f"{path}/{name}") for name in sorted(names)] or None)
