"""What differs between the two editions, besides the certainty of a check."""

from typing import NamedTuple


class Edition(NamedTuple):
    id: str
    name: str
    repository: str
    reserves: float  # the share of the battle size that may be in Strategic Reserves
    copies_at_incursion: int
    has_support: bool = False  # a second kind of attached unit, beside the Leader
    attaches_in_the_list: bool = False  # and not at the table
    hover_lands: bool = False  # an Aircraft with Hover may start on the table
    all_reserves_are_strategic: bool = False  # Deep Strike and Aircraft count towards the cap


EDITIONS = (
    Edition("10e", "10th edition", "BSData/wh40k-10e", 0.25, 3, hover_lands=True),
    Edition(
        *("11e", "11th edition", "BSData/wh40k-11e", 0.5, 2),
        has_support=True,
        attaches_in_the_list=True,
        all_reserves_are_strategic=True,
    ),
)
