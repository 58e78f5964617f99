"""Game data from the network: a GitHub repository, or a BattleScribe index or archive."""

from codex.remote.addresses import PRESETS, canonical, check_address, download

__all__ = ["PRESETS", "canonical", "check_address", "download"]
