"""Workers that die, stall, crash or are told to stop."""

import signal
import time

import psutil

from tests.drills.conftest import LEASE, Drill
from tests.servers import wait_for
from tests.sites import family, kill_tree, living, signal_all


def test_a_worker_is_killed_in_the_middle_of_a_shard(drill):
    doomed, job = drill.worker(), drill.queue("hold-4")
    drill.await_run(4)
    kill_tree(doomed)
    drill.lift("hold-4")
    drill.worker()
    drill.assert_ends_right(job, again=[4])


def test_work_goes_on_after_idle_processes_are_killed(alone):
    site = alone.up()
    wait_for(lambda: alone.status("/readyz") == 200, "the workers")
    counts = next(each for each in family(site) if "--queues=counts" in " ".join(each.cmdline()))
    time.sleep(2)
    signal_all(counts.children(), signal.SIGKILL)
    alone.assert_ends_right(alone.queue())


def test_all_of_up_is_killed_and_started_again(alone):
    doomed, job = alone.up(), alone.queue("hold-6")
    alone.await_run(6)
    wait_for(lambda: len(alone.sql("SELECT 1 FROM sequences_term")) == 5, "the other shards")
    kill_tree(doomed)
    alone.lift("hold-6")
    assert "password" not in alone.up().log.read_text()
    alone.assert_ends_right(job, again=[6])


def test_doubled_messages_and_a_shard_that_outlasts_its_lease(drill):
    drill.worker(slots=2)
    job = drill.queue("hold-4")
    drill.await_run(4)
    drill.manage(
        "shell", "-c", "from jobs.broker import send_wake_ups; send_wake_ups('counts', 10)"
    )
    time.sleep(2 * LEASE)
    drill.lift("hold-4")
    drill.assert_ends_right(job)


def test_a_worker_whose_lease_lapsed_comes_back_with_its_result(drill):
    sleeper, job = drill.worker(), drill.queue("deaf-4")
    first = drill.await_run(4)
    frozen = family(sleeper)
    with drill.between_writes():
        signal_all(frozen, signal.SIGSTOP)
    drill.lift("deaf-4")
    drill.worker()
    drill.assert_ends_right(job, again=[4])
    before = drill.sql("SELECT worker, finished_at FROM jobs_shard ORDER BY id")
    kill_tree(drill.processes[-1])
    signal_all(frozen, signal.SIGCONT)
    # Once it has run another job, it is certainly past the old shard.
    assert drill.await_end(int(drill.manage("queue", "puzzles", "--count", 1)))[0] == "done"
    assert (
        drill.sql(f"SELECT worker, finished_at FROM jobs_shard WHERE job_id = {job} ORDER BY id")
        == before
    )
    assert drill.await_run(4) != first
    drill.assert_ends_right(job, again=[4])


def test_shards_that_always_crash_fail_their_job_with_the_reason_and_others_go_on(alone):
    alone.worker()
    job = alone.queue("greedy-2", "crash-3", "killed-4")
    other = int(alone.manage("queue", "puzzles", "--size", 5, "--count", 3))
    state, error = alone.await_end(job)
    assert (state, "after 3 attempts" in error) == ("failed", True)
    causes = [
        cause
        for (cause,) in alone.sql("SELECT error FROM jobs_shard WHERE state = 'failed' ORDER BY id")
    ]
    assert [
        "ran out of memory" in causes[0],
        "process died" in causes[1],
        "process died" in causes[2],
    ] == [True] * 3
    assert alone.await_end(other) == ("done", "")
    for name in ("greedy-2", "crash-3", "killed-4"):
        alone.lift(name)
    alone.manage("shell", "-c", f"from jobs.control import retry; retry(Job.objects.get(pk={job}))")
    alone.assert_ends_right(job, again=[2, 3, 4] * 3)


def test_a_cancel_stops_even_a_shard_that_never_looks_up(drill):
    drill.worker(slots=2)
    job = drill.queue("deaf-3", "hold-4")
    deaf = drill.await_run(3)
    drill.await_run(4)
    drill.cancel(job)
    wait_for(lambda: deaf not in [member.pid for member in family(drill.processes[0])], "its end")
    assert drill.await_end(job) == ("cancelled", "Stop.")
    assert drill.await_end(int(drill.manage("queue", "puzzles", "--count", 1)))[0] == "done"
    time.sleep(3)
    drill.processes[0].terminate()
    drill.processes[0].wait(60)
    assert "exitcode" not in drill.processes[0].log.read_text()


def test_a_worker_that_is_asked_to_stop_gives_its_shard_back(drill):
    worker = drill.worker()
    drill.queue("hold-2")
    drill.await_run(2)
    worker.terminate()
    assert worker.wait(60) == 0
    assert drill.sql("SELECT state, failures FROM jobs_shard ORDER BY id")[:2] == [
        ("done", 0),
        ("waiting", 0),
    ]


def test_a_stop_waits_for_a_slow_process_that_replaced_another(drill):
    worker = drill.worker("--max-tasks-per-child=1")
    first = family(worker)[1:]
    drill.await_end(int(drill.manage("queue", "puzzles", "--count", 1)))
    wait_for(lambda: first and not living(first), "the first process to end")
    job = drill.queue("busy-2")
    drill.await_run(2)
    worker.terminate()
    assert worker.wait(60) == 0
    shards = drill.sql(f"SELECT state, failures FROM jobs_shard WHERE job_id = {job}")
    assert set(shards) == {("done", 0), ("waiting", 0)}
    assert "SIGKILL" not in worker.log.read_text()


def test_a_worker_that_is_asked_to_stop_ends_though_its_pool_is_stuck(alone):
    worker = alone.worker()
    members = family(worker)
    signal_all(members[1:], signal.SIGSTOP)
    worker.terminate()
    worker.wait(90)
    wait_for(lambda: not living(members), "every process to end")


def test_no_process_outlives_its_killed_worker(drill):
    worker = drill.worker(slots=2)
    drill.queue("deaf-2")
    drill.await_run(2)
    members = family(worker)
    worker.kill()
    try:
        wait_for(lambda: not living(members), "every process to end")
    finally:
        signal_all(members, signal.SIGKILL)


def test_a_worker_that_crashes_is_not_counted_and_ends(drill):
    worker = drill.worker(slots=2)
    drill.queue("hold-2")
    drill.await_run(2)

    def crashed():
        # Celery survives an error in some places.
        worker.send_signal(signal.SIGUSR2)
        time.sleep(1)
        return "Unrecoverable" in worker.log.read_text()

    wait_for(crashed, "a crash")
    assert worker.wait(60) != 0
    assert drill.sql("SELECT 1 FROM jobs_worker WHERE NOT stopping") == []
    assert drill.sql("SELECT state, failures FROM jobs_shard ORDER BY id")[1] == ("waiting", 0)


def test_a_shard_that_holds_the_gil_keeps_its_lease(tmp_path):
    with Drill(tmp_path) as drill:
        drill.worker()
        drill.assert_ends_right(drill.queue("busy-2"))


def test_jobs_run_where_processes_are_spawned_as_on_macos(alone):
    worker, job = alone.worker(NONOWEB_START_METHOD="spawn"), alone.queue("hold-4")
    doomed = psutil.Process(alone.await_run(4))
    assert doomed.cmdline() != psutil.Process(worker.pid).cmdline()
    doomed.kill()
    alone.lift("hold-4")
    alone.assert_ends_right(job, again=[4])


def test_workers_share_a_job_with_no_shared_disk(clustered, tmp_path):
    for name in ("one", "other"):
        clustered.worker(NONOWEB_DATA=str(tmp_path / name))
    job = clustered.queue("hold-1")
    assert clustered.await_run(1) != clustered.await_run(6)
    clustered.lift("hold-1")
    clustered.assert_ends_right(job)
