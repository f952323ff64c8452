"""Comments on issues and pull requests, and who may write."""

from .routing import OF_REPOSITORY
from .wire import Reply, found, refusal


@OF_REPOSITORY.add("GET", r"/issues/(\d+)/comments", "pull_requests=read")
def list_comments(request, number):
    return request.page(request.repo.comments.get(number, []))


@OF_REPOSITORY.add("GET", "/issues/comments", "issues=read")
def list_all_comments(request):
    return request.page_by_update(sum(request.repo.comments.values(), []), "id", "asc")


@OF_REPOSITORY.add("POST", r"/issues/(\d+)/comments")
def post_comment(request, number):
    repo = request.repo
    if number not in repo.pulls and number not in repo.issues:
        return found(None)
    if denial := request.denial("pull_requests=write" if number in repo.pulls else "issues=write"):
        return denial
    if repo.conversation(number).get("locked"):
        return refusal(403, "Unable to create comment because issue is locked.")
    if not request.has_valid_body:
        return refusal(422, "Validation Failed")
    comment = request.github.add_comment(repo, number, request.json["body"], request.caller.user)
    if request.caller.installation_id:
        comment["performed_via_github_app"] = request.github.app.describe()
    return Reply(201, comment)


@OF_REPOSITORY.add("PATCH", r"/issues/comments/(\d+)", "pull_requests=write")
def edit_comment(request, comment_id):
    """Whoever may write can edit anyone's comment."""
    for comment in sum(request.repo.comments.values(), []):
        if comment["id"] == comment_id:
            if not request.has_valid_body:
                return refusal(422, "Validation Failed")
            comment.update(body=request.json["body"], updated_at=request.github.timestamp())
            return Reply(200, comment)
    return found(None)


@OF_REPOSITORY.add("DELETE", r"/issues/comments/(\d+)", "pull_requests=write")
def delete_comment(request, comment_id):
    for comments in request.repo.comments.values():
        comments[:] = [comment for comment in comments if comment["id"] != comment_id]
    return Reply(204)


@OF_REPOSITORY.add("GET", "/collaborators/([^/]+)/permission")
def get_permission(request, login):
    return Reply(200, {"permission": "write" if login in request.repo.writers else "read"})
