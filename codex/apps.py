from django.apps import AppConfig


class CodexConfig(AppConfig):
    name = "codex"
    verbose_name = "Game data"
