from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class AccountsConfig(AppConfig):
    name = "armybuilder.accounts"

    def ready(self) -> None:
        from armybuilder.accounts.signals import bring_lists_along

        user_logged_in.connect(bring_lists_along)
