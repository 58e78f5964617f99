#!/usr/bin/env python3
"""Django's commands, without the set-up that `./run manage` does first."""

import os

from django.core.management import execute_from_command_line

if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "armybuilder.settings")
    execute_from_command_line()
