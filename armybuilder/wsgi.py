from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from armybuilder.operations import clock, garbage

application = get_wsgi_application()

import_module(settings.ROOT_URLCONF)  # and so every view, before the code is frozen
garbage.collect_between_requests()

clock.start()
