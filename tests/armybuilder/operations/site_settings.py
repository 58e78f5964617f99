"""The real settings, but for the third of a second that hashing a password takes."""

from django.contrib.auth.hashers import PBKDF2PasswordHasher

from armybuilder.settings import *  # noqa: F403


class HastyHasher(PBKDF2PasswordHasher):
    iterations = 1


PASSWORD_HASHERS = [f"{__name__}.HastyHasher"]
