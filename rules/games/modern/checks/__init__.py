from rules.army import deploying, impossible, warlord
from rules.army.rulebook import Rulebook

RULEBOOK = Rulebook(
    army=(impossible.check, warlord.check, deploying.check),
    arrivals=(deploying.check_way, deploying.check_arrival),
)
