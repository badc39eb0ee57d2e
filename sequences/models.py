from django.db import models
from django.utils import timezone


class Term(models.Model):
    """What one computation gave for one n. A different answer is a second row, never an update."""

    sequence = models.CharField(max_length=7)
    n = models.IntegerField()
    # Decimal strings, since the database and JavaScript would each round such numbers.
    values = models.JSONField()
    digest = models.CharField(max_length=64)
    breakdown = models.JSONField(default=list)

    method = models.CharField(max_length=200)
    checks = models.JSONField(default=list)
    seconds = models.FloatField()
    memory = models.BigIntegerField()
    commit = models.CharField(max_length=60)
    computed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ("sequence", "n", "id")
        constraints = (
            models.UniqueConstraint(fields=("sequence", "n", "digest"), name="each_answer_once"),
        )

    def __str__(self) -> str:
        return f"{self.sequence}({self.n})"
