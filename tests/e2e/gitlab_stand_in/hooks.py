"""Webhook deliveries, each as its event's name and its payload."""

import time

VISIBILITY_LEVELS = {"private": 0, "internal": 10, "public": 20}


def hook_time(seconds):
    return seconds and time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime(seconds))


def about(project, pipeline=None):
    described = {"id": project.id, "path_with_namespace": project.path, "web_url": project.url}
    members = {"project": described | {"visibility_level": VISIBILITY_LEVELS[project.visibility]}}
    if pipeline and pipeline.parent:
        members["source_pipeline"] = {"project": described, "pipeline_id": pipeline.parent.id, "job_id": 1}
    return members


def job_hook(job):
    """It names no merge request, gives a reason even on success, and has the pipeline's id as `commit.id`."""
    pipeline = job.pipeline
    payload = {"object_kind": "build", "ref": pipeline.ref, "sha": pipeline.sha, "pipeline_id": pipeline.id}
    payload |= {"build_id": job.id, "build_name": job.name, "build_status": job.status}
    payload |= {"build_failure_reason": job.reason, "build_allow_failure": job.allow_failure}
    payload |= {"build_finished_at": hook_time(job.finished_at), "runner": job.runner_view()}
    payload |= {"project_id": pipeline.project.id, "commit": {"id": pipeline.id, "sha": pipeline.sha}}
    return "Job Hook", payload | about(pipeline.project, pipeline)


def pipeline_hook(pipeline, **variables):
    """Its `ref` is the merge request's branch, and it shows the pipeline's variables."""
    request = pipeline.merge_request
    attributes = {"id": pipeline.id, "ref": request.branch if request else pipeline.ref, "sha": pipeline.sha}
    attributes |= {"source": pipeline.source, "status": pipeline.status}
    attributes |= {"variables": [{"key": key, "value": value} for key, value in variables.items()]}
    builds = [{"id": job.id, "name": job.name, "status": job.status} for job in pipeline.latest_jobs()]
    payload = {"object_kind": "pipeline", "object_attributes": attributes, "builds": builds}
    payload["merge_request"] = request and {"iid": request.iid, "target_project_id": request.target.id}
    return "Pipeline Hook", payload | about(pipeline.project, pipeline)


def merge_request_hook(request):
    attributes = {"id": 5000 + request.iid, "iid": request.iid, "state": request.state}
    payload = {"object_kind": "merge_request", "object_attributes": attributes}
    return "Merge Request Hook", payload | about(request.target)
