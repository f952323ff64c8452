"""The routes below a project."""

import base64
import hashlib
from datetime import datetime
from urllib.parse import unquote

from github_stand_in.routing import Routes
from github_stand_in.wire import Reply, refusal

from .markup import references_in, run_quick_actions
from .state import ENDED

OF_PROJECT = Routes()
MAX_NOTE_CHARACTERS = 1_000_000


class NotFound(Exception):
    pass


def one(items, what):
    for item in items:
        return item
    raise NotFound(what)


def pipeline_of(request, id):
    pipeline = request.gitlab.pipelines.get(id)
    return one([pipeline] if pipeline and pipeline.project is request.project else [], "Pipeline")


def job_of(request, id):
    job = request.gitlab.jobs.get(id)
    return one([job] if job and job.pipeline.project is request.project else [], "Job")


def merge_request_of(request, iid):
    return one((each for each in request.project.merge_requests.values() if each.iid == iid), "Merge Request")


def filtered(request, views, *keys):
    """By these members, and in the order that was asked for."""
    views = [view for view in views if all(request.query.get(key, view[key]) == view[key] for key in keys)]
    if after := request.query.get("updated_after"):
        after = datetime.fromisoformat(after)
        views = [view for view in views if datetime.fromisoformat(view["updated_at"]) >= after]
    return sorted(views, key=lambda view: view[request.query.get("order_by", "id")], reverse=True)


@OF_PROJECT.add("GET", "", "guest")
def get_project(request):
    return Reply(200, request.project.view())


@OF_PROJECT.add("GET", "/hooks", "maintainer")
def list_hooks(request):
    return request.page(request.project.hooks)


@OF_PROJECT.add("GET", "/pipelines", "guest")
def list_pipelines(request):
    wants_children = request.query.get("source") == "parent_pipeline"
    views = [
        each.view()
        for each in request.gitlab.pipelines.values()
        if each.project is request.project and bool(each.parent) == wants_children
        if each.is_listed or "sha" in request.query
    ]
    return request.page(filtered(request, views, "ref", "sha"))


@OF_PROJECT.add("GET", r"/pipelines/(\d+)", "guest")
def get_pipeline(request, id):
    return Reply(200, pipeline_of(request, id).view())


@OF_PROJECT.add("GET", r"/pipelines/(\d+)/jobs", "guest")
def list_jobs(request, id):
    pipeline = pipeline_of(request, id)
    jobs = pipeline.jobs if request.query.get("include_retried") == "true" else pipeline.latest_jobs()
    return request.page([job.view() for job in reversed(jobs)])


@OF_PROJECT.add("GET", r"/pipelines/(\d+)/bridges", "guest")
def list_bridges(request, id):
    parent = pipeline_of(request, id)
    children = [each for each in request.gitlab.pipelines.values() if each.parent is parent]
    return request.page([{"name": each.trigger_job, "downstream_pipeline": each.view()} for each in children])


@OF_PROJECT.add("GET", r"/jobs/(\d+)", "guest")
def get_job(request, id):
    return Reply(200, job_of(request, id).view())


@OF_PROJECT.add("GET", r"/jobs/(\d+)/trace", "guest")
def get_trace(request, id):
    """One that is missing is empty."""
    return Reply(200, job_of(request, id).trace.encode())


@OF_PROJECT.add("POST", r"/jobs/(\d+)/retry", "developer")
def retry_job(request, id):
    job = job_of(request, id)
    if job.is_retried or job.status not in ENDED:
        return refusal(403, "403 Forbidden - Job is not retryable")
    return Reply(201, job.retry().view())


@OF_PROJECT.add("GET", "/repository/files/([^/]+)", "guest")
def get_file(request, path):
    if "ref" not in request.query:
        return Reply(400, {"error": "ref is missing, ref is empty"})
    text = one((text for name, text in request.project.files.items() if name == unquote(path)), "File")
    return Reply(200, {"content": base64.b64encode(text.encode()).decode(), "blob_id": blob_id(text)})


def blob_id(text):
    return hashlib.sha1(text.encode()).hexdigest()


@OF_PROJECT.add("GET", "/repository/tree", "guest")
def list_tree(request):
    folder, entries = request.query["path"] + "/", {}
    for path, text in request.project.files.items():
        if path.startswith(folder):
            name, is_deeper, _ = path.removeprefix(folder).partition("/")
            entries[name] = {
                "id": blob_id(text),
                "type": "tree" if is_deeper else "blob",
                "path": folder + name,
            }
    one(entries, "Tree")
    return request.page(list(entries.values()))


@OF_PROJECT.add("GET", r"/repository/commits/(\w+)", "guest")
def get_commit(request, sha):
    parents = one((each for id, each in request.project.parents.items() if id == sha), "Commit")
    return Reply(200, {"id": sha, "parent_ids": parents})


@OF_PROJECT.add("GET", "/merge_requests", "guest")
def list_merge_requests(request):
    views = [each.view() for each in request.project.merge_requests.values()]
    keys = ["source_branch", "target_branch"] + (["state"] if request.query.get("state") != "all" else [])
    return request.page(filtered(request, views, *keys))


@OF_PROJECT.add("GET", r"/merge_requests/(\d+)", "guest")
def get_merge_request(request, iid):
    return Reply(200, merge_request_of(request, iid).view())


@OF_PROJECT.add("GET", r"/merge_requests/(\d+)/pipelines", "guest")
def list_pipelines_of_merge_request(request, iid):
    has = merge_request_of(request, iid).has
    return request.page([each.view() for each in reversed(request.gitlab.pipelines.values()) if has(each)])


@OF_PROJECT.add("GET", r"/merge_requests/(\d+)/diffs", "guest")
def list_diffs(request, iid):
    return request.page([{"new_path": path} for path in merge_request_of(request, iid).changes])


@OF_PROJECT.add("GET", r"/merge_requests/(\d+)/notes", "guest")
def list_notes(request, iid):
    """Notes that the caller may not see are taken out of each page, which may leave it short."""
    notes = merge_request_of(request, iid).notes
    reply = request.page(notes if request.query.get("sort") == "asc" else notes[::-1])
    reply.body = [note for note in reply.body if not note.get("is_hidden")]
    return reply


def take_text(request, merge_request):
    body = request.json["body"]
    assert len(body) <= MAX_NOTE_CHARACTERS
    commands, body = run_quick_actions(body)
    merge_request.commands += commands
    for found in commands + references_in(body):
        request.gitlab.complain(request.call, f"its text has the quick action or reference {found}")
    return body


@OF_PROJECT.add("POST", r"/merge_requests/(\d+)/notes", "guest")
def create_note(request, iid):
    merge_request = merge_request_of(request, iid)
    return Reply(201, merge_request.say(take_text(request, merge_request), request.username))


def own_note(request, merge_request, id):
    note = one((each for each in merge_request.notes if each["id"] == id), "Note")
    assert note["author"]["username"] == request.username, "the note is somebody else's"
    return note


@OF_PROJECT.add("PUT", r"/merge_requests/(\d+)/notes/(\d+)", "guest")
def edit_note(request, iid, id):
    merge_request = merge_request_of(request, iid)
    note = own_note(request, merge_request, id)
    note["body"] = take_text(request, merge_request)
    return Reply(200, note)


@OF_PROJECT.add("DELETE", r"/merge_requests/(\d+)/notes/(\d+)", "guest")
def delete_note(request, iid, id):
    merge_request = merge_request_of(request, iid)
    merge_request.notes.remove(own_note(request, merge_request, id))
    return Reply(204)
