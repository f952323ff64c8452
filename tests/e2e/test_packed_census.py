"""A start reads the census from its packed blocks, and never trusts one that is out of date."""

from daemon import wait_until
from logs import failing, mana
from postgres import execute
from sample import live_a_little

ROUTES = ("overview", "filters", "hosts", "images", "problems", "tests", "trends")
PERIOD = {"since": "2020-01-01T00:00:00Z", "until": "2040-01-01T00:00:00Z"}


def test_packed_blocks_give_the_same_answers_or_are_passed_over(start, project, database):
    def answers():
        return {route: daemon.get(route, **PERIOD) for route in ROUTES}

    def restart(*statements):
        assert daemon.stop() == 0
        for statement in statements:
            execute(database, statement)
        return start(GITHUB_TOKEN=None)

    def wait_for_packing():
        current = "SELECT block FROM packed_blocks JOIN job_blocks USING (block, version) WHERE layout <> ''"
        wait_until(lambda: execute(database, current) == ["0"])

    def rename_unnoticed(workflow):
        return f"UPDATE jobs SET workflow = '{workflow}'"

    daemon = start()
    live_a_little(daemon, project)
    expected = answers()
    # The newest block is never packed.
    daemon = restart("INSERT INTO job_blocks VALUES (1, 1)")
    wait_for_packing()
    daemon = restart(rename_unnoticed("unseen"))
    assert answers() == expected

    jobs, failures = daemon.counts()
    daemon.upload(failing(mana()))
    daemon = restart()
    assert daemon.counts() == (jobs + 1, failures + 1)
    assert daemon.get("filters")["workflows"] == ["unseen"]

    for workflow, damage in (("relaid", "layout = ''"), ("cut", "packed = substr(packed, 1, 200)")):
        wait_for_packing()
        daemon = restart(rename_unnoticed(workflow), f"UPDATE packed_blocks SET {damage}")
        assert daemon.get("filters")["workflows"] == [workflow]
