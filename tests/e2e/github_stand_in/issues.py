"""Issues, among which GitHub lists the pull requests too."""

from .routing import OF_REPOSITORY
from .wire import Reply, found, refusal


def as_issue(pull):
    shared = ("number", "title", "body", "state", "locked", "user", "updated_at")
    return {key: pull[key] for key in shared} | {
        "pull_request": {key: pull[key] for key in ("html_url", "merged_at")}
    }


def new_issue(number, title, body, user, now):
    times = {"created_at": now, "updated_at": now}
    return {"number": number, "title": title, "body": body, "user": user, "state": "open", **times}


def set_state(issue, state, reason, now):
    issue.update(
        state=state, state_reason=reason, closed_at=now if state == "closed" else None, updated_at=now
    )


@OF_REPOSITORY.add("GET", "/issues", "issues=read")
def list_issues(request):
    repo = request.repo
    issues = request.in_state([*repo.issues.values(), *map(as_issue, list(repo.pulls.values()))])
    return request.page_by_update(issues, "number", "desc")


@OF_REPOSITORY.add("GET", r"/issues/(\d+)", "issues=read")
def get_issue(request, number):
    return found(request.repo.issues.get(number))


@OF_REPOSITORY.add("POST", "/issues", "issues=write")
def open_issue(request):
    if not request.has_valid_body or not 0 < len(request.json["title"]) <= 256:
        return refusal(422, "Validation Failed")
    number, now = request.repo.next_number(), request.github.timestamp()
    request.repo.issues[number] = new_issue(
        number, request.json["title"], request.json["body"], request.caller.user, now
    )
    return Reply(201, request.repo.issues[number])


@OF_REPOSITORY.add("PATCH", r"/issues/(\d+)", "issues=write")
def edit_issue(request, number):
    issue, changes, now = request.repo.issues.get(number), request.json, request.github.timestamp()
    if issue and request.has_valid_body:
        issue.update(body=changes["body"], updated_at=now)
    if issue and changes.get("state", issue["state"]) != issue["state"]:
        set_state(issue, changes["state"], changes.get("state_reason"), now)
    return found(issue)
