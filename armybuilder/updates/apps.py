from django.apps import AppConfig


class UpdatesConfig(AppConfig):
    name = "armybuilder.updates"

    def ready(self) -> None:
        from armybuilder.builder.terms import TERMS
        from armybuilder.events.names import ENTRY_NAMES
        from armybuilder.library.packing import CONTENTS
        from codex.store import extracts
        from codex.store.settled import SETTLED

        extracts.KINDS[:] = CONTENTS, TERMS, SETTLED, ENTRY_NAMES
