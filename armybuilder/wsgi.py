from importlib import import_module

from django.conf import settings
from django.core.wsgi import get_wsgi_application

from armybuilder.builder import drawing
from armybuilder.loading import loading_code, tune_for_serving
from armybuilder.operations import clock

with loading_code():
    application = get_wsgi_application()
    import_module(settings.ROOT_URLCONF)  # and so every view, for which no request should wait
    drawing.compile_all()

tune_for_serving()
clock.start()
