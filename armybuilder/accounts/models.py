from django.conf import settings
from django.db import models
from django.utils import timezone


class ApiToken(models.Model):
    """Opens all of one account's lists through the API."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="api_tokens")
    name = models.CharField(max_length=100)
    key_hash = models.CharField(max_length=64, unique=True, editable=False)
    created = models.DateTimeField(auto_now_add=True)
    last_used = models.DateField(null=True, blank=True)

    class Meta:
        ordering = ("-created",)

    def __str__(self) -> str:
        return self.name


class Attempt(models.Model):
    """Kept in the database, so that a limit holds across processes and restarts."""

    subject = models.CharField(max_length=64, db_index=True, help_text="Hashed.")
    made = models.DateTimeField(default=timezone.now, db_index=True)

    def __str__(self) -> str:
        return f"An attempt at {self.made:%H:%M}"
