"""The routes for commits and branches."""

from .routing import OF_REPOSITORY
from .wire import Reply, found, refusal


@OF_REPOSITORY.add("GET", r"/compare/(\w+\.\.\.\w+)", "contents=read")
def compare(request, range):
    git, (base, head) = request.repo.git, range.split("...")
    if base not in git.commits or head not in git.commits:
        return found(None)
    is_ahead, is_behind = base in git.history(head), head in git.history(base)
    return Reply(200, {"status": [["diverged", "behind"], ["ahead", "identical"]][is_ahead][is_behind]})


@OF_REPOSITORY.add("GET", "/commits", "contents=read")
def list_commits(request):
    git = request.repo.git
    history = git.history(git.branches[request.query.get("sha", "trunk")])
    return request.page([{"sha": sha} for sha in history if git.commits[sha].time <= request.query["until"]])


@OF_REPOSITORY.add("GET", "/git/ref/heads/(.+)", "contents=read")
def get_branch(request, name):
    sha = request.repo.git.branches.get(name)
    return found(sha and {"ref": f"refs/heads/{name}", "object": {"type": "commit", "sha": sha}})


@OF_REPOSITORY.add("POST", "/git/refs", "contents=write")
def create_branch(request):
    name = request.json["ref"].removeprefix("refs/heads/")
    if name in request.repo.git.branches:
        return refusal(422, "Reference already exists")
    request.repo.git.branches[name] = request.json["sha"]
    return Reply(201, get_branch(request, name).body)


@OF_REPOSITORY.add("DELETE", "/git/refs/heads/(.+)", "contents=write")
def delete_branch(request, name):
    return (
        Reply(204) if request.repo.git.branches.pop(name, None) else refusal(422, "Reference does not exist")
    )
