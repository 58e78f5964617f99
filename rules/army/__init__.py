"""The army as it stands on the battlefield: units as equipped, and who goes with whom."""
