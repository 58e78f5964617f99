from rules.army import deploying, impossible, riding, uniques
from rules.army.rulebook import Rulebook
from rules.games.modern.checks import (
    allies,
    attaching,
    enhancements,
    mustering,
    reserves,
    retinues,
    transports,
    unattached,
    unread,
    warlord,
)

RULEBOOK = Rulebook(
    army=(
        *(impossible.check, uniques.check, mustering.check, enhancements.check),
        *(allies.check, warlord.check, unattached.check),
        *(riding.check, transports.check, deploying.check, reserves.check, unread.check),
    ),
    joins=attaching.check_join + retinues.check_join + enhancements.check_join,
    rides=transports.check_ride,
    arrivals=(deploying.check_way, deploying.check_arrival, reserves.check_arrival),
    warlords=warlord.check_claim,
    making_room=transports.making_room,
    other_hosts=unattached.other_hosts,
)
