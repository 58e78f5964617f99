import pytest

from armybuilder.events import organising
from tests.armybuilder.events.organised import plan
from tests.players import member


@pytest.fixture
def organiser(marines):
    return member("olga")


@pytest.fixture
def event(organiser):
    """750 points, and no Flyers."""
    return organising.create_event(founder=organiser.user, plan=plan(flyers=0))
