# What the odds know of weapons where a book is silent. Model-labelled, from the other books' data
# and from recall. A pattern is a regular expression, and case does not count.

# Several guns that fire as one, where the profile is of a single gun.
banks:
  hurricane bolter: 3
  flayer array: 5
# One weapon, though its name or its group's suggests a pair.
single mounts: skyhammer|automated
# Two weapons under one name, which give the extra Attack.
pairs: lightning claws|raven's talons|gauntlets of ultramar|(ghost|mirror)swords|chainsabres|powerblades|force falchions
# Rules that a weapon has by its name.
named rules:
  Twin-linked: twin.?lin|\btl\b|^twin (?!.*claw)|hurricane bolter|gun drone
  Master-crafted: master.?crafted
  Grav-amp: grav.?amp
other names:
  Bolter: Boltgun
  CCW: Close Combat Weapon
  Dreadnaught Power Fist: Power Fist
  Heavy Bolter Sponsons: Heavy Bolter
  Hurricane Bolter Sponsons: Hurricane Bolter
  Lascannon Sponsons: Lascannon
  Power Weapon: Power Sword

# What is left out of wargear that is otherwise counted, and the names that it goes by.
in part:
  the loss of a Shadow Field when it fails: shadow ?field
# Wargear that changes no roll of an attack, and the data's markers. All else is named if uncounted.
beside the point:
  - ^(no |\(?none|unarmed|on foot|keep |retain |permits |show )|warlord$|sergeant
  - ^(hq|troops|elites?|fast attack|heavy support|lords? of war)$
  - ^(power|flak|carapace) armou?r|(jump|jet) ?pack|mastery|psyker|^level \d|psychic hood
  - search ?light|smoke|dozer|extra armo|assault launcher|access point|homer|beacon|comms|vox
