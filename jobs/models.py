"""The rows that are the truth about all work. The broker only wakes workers to read them."""

from datetime import timedelta

from django.conf import settings
from django.db import models
from django.db.models.functions import Now
from django.urls import reverse

from jobs.limits import limits


class State(models.TextChoices):
    WAITING = "waiting"
    RUNNING = "running"
    DONE = "done"
    FAILED = "failed"
    CANCELLED = "cancelled"


ACTIVE = (State.WAITING, State.RUNNING)


class Job(models.Model):
    kind = models.CharField(max_length=40)
    params = models.JSONField()
    title = models.CharField(max_length=200)
    queue = models.CharField(max_length=20)
    fingerprint = models.CharField(max_length=64)
    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    error = models.TextField(blank=True)

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL
    )
    queued_by = models.CharField(max_length=150)

    # Only a visitor's job has these. The browser and the address are keyed hashes.
    handle = models.CharField(max_length=32, null=True, blank=True, unique=True)
    browser = models.CharField(max_length=64, blank=True)
    address = models.CharField(max_length=64, blank=True)
    polled_at = models.DateTimeField(null=True, blank=True)

    queued_at = models.DateTimeField(db_default=Now())
    started_at = models.DateTimeField(null=True, blank=True)
    served_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("-id",)
        indexes = (models.Index(fields=("state", "queue")),)
        constraints = (
            models.UniqueConstraint(
                fields=("fingerprint",),
                condition=models.Q(state__in=ACTIVE),
                name="same_work_runs_once",
            ),
        )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("admin:jobs_job_change", args=[self.pk])

    @property
    def active(self) -> bool:
        return self.state in ACTIVE


class Shard(models.Model):
    job = models.ForeignKey(Job, on_delete=models.CASCADE, related_name="shards")
    index = models.PositiveIntegerField()
    label = models.CharField(max_length=200)
    group = models.CharField(max_length=100, blank=True)
    payload = models.JSONField(null=True)
    forecast_seconds = models.FloatField()
    forecast_memory = models.BigIntegerField()

    state = models.CharField(max_length=10, choices=State, default=State.WAITING)
    # Rises with every claim and never falls, so it tells a stale worker from the current one.
    claims = models.PositiveIntegerField(default=0)
    failures = models.PositiveIntegerField(default=0)
    worker = models.CharField(max_length=200, blank=True)
    pid = models.PositiveIntegerField(null=True, blank=True)
    lease_until = models.DateTimeField(null=True, blank=True)
    progress = models.FloatField(default=0)

    result = models.JSONField(null=True, blank=True)
    error = models.TextField(blank=True)
    trace = models.TextField(blank=True)
    seconds = models.FloatField(default=0)
    memory = models.BigIntegerField(default=0)
    started_at = models.DateTimeField(null=True, blank=True)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ("index",)
        default_permissions = ()
        indexes = (
            models.Index(fields=("job", "state", "index")),
            models.Index(fields=("job", "group", "state")),
            models.Index(fields=("state", "lease_until")),
        )
        constraints = (models.UniqueConstraint(fields=("job", "index"), name="one_shard_a_place"),)

    def __str__(self) -> str:
        return self.label


class WorkerQuerySet(models.QuerySet["Worker"]):
    def alive(self) -> "WorkerQuerySet":
        silence = timedelta(seconds=limits().silence)
        return self.filter(seen_at__gte=Now() - silence, stopping=False)


class Worker(models.Model):
    """A `celery worker` process, as it last reported itself."""

    # Unique to one run of one process, since Celery's node names need not be.
    name = models.CharField(max_length=200, primary_key=True)
    host = models.CharField(max_length=200)
    queues = models.JSONField()
    slots = models.PositiveIntegerField()
    free_memory = models.BigIntegerField()
    total_memory = models.BigIntegerField()
    stopping = models.BooleanField(default=False)
    seen_at = models.DateTimeField(db_default=Now())

    objects = WorkerQuerySet.as_manager()

    class Meta:
        ordering = ("name",)
        default_permissions = ()

    def __str__(self) -> str:
        return self.name


class Schedule(models.Model):
    """When a routine is next due; never, if null."""

    name = models.CharField(max_length=200, primary_key=True)
    due_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return self.name
