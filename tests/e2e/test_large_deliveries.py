"""A delivery of 25 MiB is carried out like any other, and costs little more memory than its own size."""

import json

import pytest
from large_deliveries import MAX_BYTES, inflated
from logs import failing, mana

STEP = {"name": "Test", "conclusion": "failure"}


@pytest.mark.sqlite_only
def test_the_memory_for_a_delivery_of_any_shape(daemon, project):
    def failed_job():
        return project.job(project.start_run(), failing(mana()), steps=[STEP])

    daemon.settle(failed_job())
    before = daemon.peak_megabytes()
    for name, body in inflated(json.dumps(failed_job())):
        assert daemon.post_webhook(body).status == 202, name
        daemon.settle()
        assert daemon.peak_megabytes() - before < 2 * MAX_BYTES / 1e6, name
        assert daemon.counts() == (2, 2), name
