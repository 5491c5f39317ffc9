"""A turn names its channel, sender and job alike, whichever record shows it."""

import sqlite3
from contextlib import closing

import pytest
from recorded import TRACE, install_options


def execute(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(statement)


@pytest.mark.parametrize("lost", [TRACE, "zeroclaw/data/sessions/sessions.db"])
def test_the_trace_and_the_store_name_one_channel_and_sender(explain, recording, lost):
    folder = recording("0.8.7-telegram-cut-late")
    (folder / lost).unlink()
    turn = explain(*install_options(folder))["turn"]
    assert (turn["channel"], turn["sender"]) == ("telegram.home", "example_user")


def test_a_job_goes_by_its_name_or_else_its_id(explain, recording):
    folder = recording("0.8.7-cron-reran-tools")
    assert explain(*install_options(folder))["turn"]["job"] == "nightly"
    jobs = folder / "zeroclaw/data/cron/jobs.db"
    execute(jobs, "UPDATE cron_jobs SET name = 'Nightly shipping'")
    assert explain(*install_options(folder))["turn"]["job"] == "Nightly shipping"
    execute(jobs, "DELETE FROM cron_runs")
    assert explain(*install_options(folder))["turn"]["job"] == "Nightly shipping"
