"""Webhook deliveries of the shape and size of GitHub's."""

import json

JOB_ID = "{job}"

API = "https://api.github.com"
SHA = "9f2c1e7b" * 5
TIME = "2026-08-07T05:36:09Z"
USER_LINKS = "html followers following gists starred subscriptions organizations repos events received_events"
REPOSITORY_LINKS = """html forks keys collaborators teams hooks issue_events events assignees branches tags
    blobs git_tags git_refs trees statuses languages stargazers contributors subscribers subscription commits
    git_commits comments issue_comment contents compare merges archive downloads issues pulls milestones
    notifications labels releases deployments git ssh clone svn mirror"""
REPOSITORY_FLAGS = """private fork has_issues has_projects has_downloads has_wiki has_pages has_discussions
    archived disabled allow_forking is_template web_commit_signoff_required"""
REPOSITORY_COUNTS = (
    "size stargazers_count watchers_count forks_count open_issues_count forks open_issues watchers"
)


def resource(path: str, links: str, **members: object) -> dict[str, object]:
    addresses = {f"{name}_url": f"{API}/{path}/{name}{{/number}}" for name in links.split()}
    return {"id": 700_000_000, "node_id": "R_kgDOKbkqAA", "url": f"{API}/{path}", **addresses, **members}


def job_ended() -> str:
    """The body of a `workflow_job` event, with JOB_ID in place of the job's id."""
    name = "ocean-modelling-lab/heat-transport"
    user = resource("users/ocean-modelling-lab", USER_LINKS, login="ocean-modelling-lab", site_admin=False)
    repository = resource(f"repos/{name}", REPOSITORY_LINKS, full_name=name, owner=user, updated_at=TIME)
    repository |= dict.fromkeys(REPOSITORY_FLAGS.split(), False) | dict.fromkeys(
        REPOSITORY_COUNTS.split(), 42
    )
    outcome = {"status": "completed", "conclusion": "success", "started_at": TIME, "completed_at": TIME}
    steps = [{"name": f"Build and test, part {number}", "number": number, **outcome} for number in range(15)]
    job = resource(f"repos/{name}/actions/jobs", "run html check_run", id=JOB_ID, steps=steps, **outcome)
    job |= {"run_id": 17_000_000_000, "run_attempt": 1, "workflow_name": "CI", "name": "test (mpich)"}
    job |= {
        "head_branch": "main",
        "head_sha": SHA,
        "labels": ["ubuntu-24.04"],
        "runner_name": "GitHub Actions 7",
    }
    payload = {"action": "completed", "workflow_job": job, "repository": repository}
    payload |= {"organization": user, "sender": user, "installation": {"id": 5}}
    return json.dumps(payload, separators=(",", ":")).replace(f'"{JOB_ID}"', JOB_ID)
