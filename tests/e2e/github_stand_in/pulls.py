"""Pull requests."""

from .routing import OF_REPOSITORY
from .wire import Reply, found, refusal


def new_pull(github, repo, number, head, user, now):
    """`head` has the `ref`, `sha` and `repo` of its branch."""
    repo.pulls[number] = {
        "number": number,
        "title": "Refine the mesh",
        "state": "open",
        "locked": False,
        "body": None,
        "user": user,
        "html_url": f"{github.api.url}/{repo.name}/pull/{number}",
        "updated_at": now,
        "merged_at": None,
        "merge_commit_sha": None,
        "head": {**head, "label": f"{head['repo']['owner']['login']}:{head['ref']}"},
        "base": {"ref": "trunk", "sha": repo.git.branches["trunk"], "repo": repo.as_source()},
    }
    return repo.pulls[number]


@OF_REPOSITORY.add("GET", r"/pulls/(\d+)", "pull_requests=read")
def get_pull(request, number):
    return found(request.repo.pulls.get(number))


@OF_REPOSITORY.add("GET", r"/pulls/(\d+)/files", "pull_requests=read")
def list_files(request, number):
    head = request.repo.pulls[number]["head"]["sha"]
    return request.page([{"filename": path} for path in request.repo.git.changes_of(head)])


@OF_REPOSITORY.add("GET", "/pulls", "pull_requests=read")
def list_pulls(request):
    pulls = request.in_state(list(request.repo.pulls.values())[::-1])
    if ":" in request.query.get("head", ""):
        pulls = [pull for pull in pulls if pull["head"]["label"] == request.query["head"]]
    return request.page([pull for pull in pulls if request.query.get("base") in (None, pull["base"]["ref"])])


@OF_REPOSITORY.add("POST", "/pulls", "pull_requests=write")
def open_pull(request):
    repo, wanted, branches = request.repo, request.json, request.repo.git.branches
    if "head" not in wanted or "base" not in wanted:
        return refusal(422, "Invalid request.")
    is_doubled = any(pull["head"]["ref"] == wanted["head"] for pull in request.in_state(repo.pulls.values()))
    if is_doubled or not request.has_valid_body or branches[wanted["head"]] == branches[wanted["base"]]:
        return refusal(422, "Validation Failed")
    head = {"ref": wanted["head"], "sha": branches[wanted["head"]], "repo": repo.as_source()}
    pull = new_pull(
        request.github, repo, repo.next_number(), head, request.caller.user, request.github.timestamp()
    )
    pull.update(title=wanted["title"], body=wanted["body"])
    pull["base"].update(ref=wanted["base"], sha=branches[wanted["base"]])
    return Reply(201, pull)
