"""The files of a release, and the commit that a ref names."""

import secrets

from .routing import OF_REPOSITORY, WEB
from .wire import Reply, found, refusal


@WEB.add("GET", "/([^/]+/[^/]+)/releases/download/(.+)")
def download_asset(request, name, path):
    """These addresses take no token."""
    repo = request.github.find_repository(name)
    return found(repo.assets.get(path) if repo and not repo.private else None)


@OF_REPOSITORY.add("GET", "/releases/tags/(.+)", "contents=read")
def get_release(request, tag):
    url = f"{request.github.url}/repos/{request.repo.name}/releases"
    assets = [
        {"url": f"{url}/assets/{id}", "id": id, "name": path.removeprefix(f"{tag}/")}
        for id, path in enumerate(request.repo.assets, start=1)
        if path.startswith(f"{tag}/")
    ]
    return found({"url": f"{url}/1", "tag_name": tag, "name": tag, "assets": assets} if assets else None)


@OF_REPOSITORY.add("GET", r"/releases/assets/(\d+)", "contents=read")
def get_asset(request, id):
    if request.call.headers["accept"] != "application/octet-stream":
        return Reply(200, {"id": id})
    signature = secrets.token_hex(16)
    request.github.downloads[signature] = list(request.repo.assets.values())[id - 1]
    return Reply(302, b"", {"Location": f"{request.github.storage.url}/assets/{id}?sig={signature}"})


@OF_REPOSITORY.add("GET", "/commits/(.+)", "contents=read")
def get_commit(request, ref):
    git = request.repo.git
    sha = ref if ref in git.commits else git.branches.get(ref)
    if not sha:
        return refusal(422, f"No commit found for SHA: {ref}")
    is_bare = request.call.headers["accept"] == "application/vnd.github.sha"
    return Reply(200, sha.encode() if is_bare else {"sha": sha})
