import gc
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from armybuilder.operations import clock

application = get_wsgi_application()

import_module(settings.ROOT_URLCONF)  # and so every view, for which no request should wait

# The one place that tunes the collector. The code lives as long as the process, and would add
# 30 ms to each full collection. A click frees its own tree, so to look through it wastes 0.6 ms.
gc.freeze()
gc.set_threshold(30_000)

clock.start()
