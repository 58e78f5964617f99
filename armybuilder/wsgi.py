import gc
from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from armybuilder.operations import clock

application = get_wsgi_application()

# The code lives as long as the process, so spare the garbage collector from walking it each time.
import_module(settings.ROOT_URLCONF)
gc.freeze()
# A request's tree is garbage once it is answered. Looked at sooner, it would pass for long-lived.
gc.set_threshold(30_000)

clock.start()
