"""The census of 6×6 nonograms on PostgreSQL and Redis, by one plain Celery worker and by two."""

from typing import Any

from benchmarks.installation import await_idle, installation
from benchmarks.measuring import table


def census_seconds(site: Any) -> float:
    job = int(site.manage("queue", "terms", "A242876", "--from", 6, "--to", 6))
    await_idle(site)
    ((took,),) = site.sql(
        f"SELECT finished_at - queued_at FROM jobs_job WHERE id = {job} AND state = 'done'"
    )
    return float(took.total_seconds())


if __name__ == "__main__":
    with installation(clustered=True) as cluster:
        cluster.manage("migrate")
        times = []
        for name in ("first", "second"):
            cluster.worker(NONOWEB_DATA=str(cluster.folder / name))
            await_idle(cluster)
            times.append(census_seconds(cluster))
    table(
        ["One worker", "Two workers", "Ratio"],
        [[*(f"{time:.0f} s" for time in times), f"{times[0] / times[1]:.2f}×"]],
    )
