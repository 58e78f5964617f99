from django.db import models


class SetUpLink(models.Model):
    """Makes whoever follows it the site's first administrator."""

    key_hash = models.CharField(max_length=64, unique=True)

    def __str__(self) -> str:
        return "A set-up link"
