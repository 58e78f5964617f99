from django import template

from armybuilder.events.times import spoken

register = template.Library()
register.filter("spoken", spoken)
