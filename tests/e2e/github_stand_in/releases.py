"""The files of a release, and the commit that a ref names."""

from .routing import OF_REPOSITORY, WEB
from .wire import Reply, found


@WEB.add("GET", "/([^/]+/[^/]+)/releases/download/(.+)")
def download_asset(request, name, path):
    return found(request.github.find_repository(name).assets.get(path))


@OF_REPOSITORY.add("GET", "/commits/(.+)", "contents=read")
def get_commit(request, ref):
    sha = request.repo.git.branches.get(ref)
    if not sha or request.call.headers["accept"] != "application/vnd.github.sha":
        return found(sha and {"sha": sha})
    return Reply(200, sha.encode())
