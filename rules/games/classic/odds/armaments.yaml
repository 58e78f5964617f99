# What the odds know of weapons where a book is silent. Model-labelled, from the other books' data
# and from recall. A pattern is a regular expression, and case does not count.

# Several guns that fire as one, where the profile is of a single gun.
banks:
  hurricane bolter: 3
  flayer array: 5
# One weapon, though its name or its group's suggests a pair.
single mounts: skyhammer|automated
# Two weapons under one name, which give the extra Attack.
pairs: lightning claws|raven's talons|gauntlets of ultramar|(ghost|mirror)swords|chainsabres|powerblades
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

# Wargear that changes no roll of an attack, and the data's markers. All else is named if uncounted.
beside the point:
  - ^(no |\(?none|unarmed|on foot|keep |retain |permits |show )|warlord$|sergeant
  - ^(hq|troops|elites?|fast attack|heavy support|lords? of war)$
  - ^(power|flak|carapace) armou?r|(jump|jet) ?pack|mastery|psyker|^level \d|psychic hood
  - search ?light|smoke|dozer|extra armo|assault launcher|access point|homer|beacon|comms|vox

# What a model comes with, which community data often leaves out. Every entry that fits applies.
#   `of` is a pattern for "army/unit/model".
#   `has` are weapons that it is given until it has so many. Any of those after a | takes the place of one.
#   `hands` are weapons that it may have swapped for anything. It is given one while it has fewer
#     than these, and none of that sort: a gun, a pistol or a blade.
standard issue:
  - of: /(chaos )?land raider$
    has: [2 x Twin-linked Lascannon, Twin-linked Heavy Bolter]
  - of: /land raider crusader$
    has: [2 x Hurricane Bolter, Twin-linked Assault Cannon]
  - of: /land raider redeemer$
    has: [2 x Flamestorm Cannon, Twin-linked Assault Cannon]
  - of: /(chaos )?vindicator$
    has: [Demolisher Cannon | Demolisher]
  - {of: ^(space marines|dark angels|blood angels|space wolves|grey knights)/.*/rhino$, has: [Storm Bolter]}
  - {of: ^(space marines|dark angels)/.*/vindicator$, edition: 6e, has: [Storm Bolter]}
  - {of: /sororitas rhino$, has: [Storm Bolter]}
  - {of: /repressor$, has: [Heavy Flamer, Storm Bolter]}
  - {of: /aquila lander$, has: [Heavy Bolter | Multi-laser | Autocannon]}
  - {of: ^dark eldar/.*/venom$, has: [Splinter Cannon]}
  - {of: ^blood angels/.*/dreadnought$, has: [Multi-melta | Cannon | Heavy Bolter | Missile | Heavy Flamer]}
  - {of: ^(?!dark angels).*/(inquisitorial )?land raider prometheus$, has: [4 x Twin-linked Heavy Bolter]}
  - {of: /damocles command rhino$, has: [Orbital Bombardment]}
  - {of: /chaos rhino$, has: [Combi-bolter]}
  - {of: /drop pod$, has: [Storm Bolter | Deathwind]}
  - {of: /whirlwind$, has: [Whirlwind Multiple Missile Launcher | Launcher | Missile | Vengeance]}
  - {of: ^space marines/.*/hunter$, has: [Skyspear Missile Launcher]}
  - {of: ^space marines/.*/stalker$, has: [Icarus Stormcannon Array]}
  - {of: ^space marines/.*/stormraven gunship$, has: [4 x Stormstrike Missile]}
  - of: /defiler$
    has:
      - Battle Cannon
      - Reaper Autocannon | Heavy Bolter | Lascannon
      - Twin-linked Heavy Flamer | Havoc | Scourge
      - 2 x Power Fist
  - of: /helbrute$
    edition: 6e
    has:
      - Power Fist | Missile | Hammer | Scourge
      - Multi-melta | Autocannon | Heavy Bolter | Lascannon | Plasma
  - {of: /(doom scythe|night scythe|night shroud( bomber)?)$, has: [Twin-linked Tesla Destructor]}
  - {of: /crimson hunter$, has: [2 x Bright Lance | Starcannon]}
  - {of: /avenger strike fighter$, has: [2 x Lascannon]}
  - {of: /hell blade$, has: [2 x Reaper Autocannon | Lascannon]}
  - {of: ^grey knights/.*/stormraven gunship$, edition: 6e, has: [4 x Mindstrike Missile]}
  - {of: /knight paladin$, has: [2 x Heavy Stubber | Meltagun]}

  - of: ^(space marines|blood angels|dark angels|chaos space marines)/.*/(chaos )?(space |tactical |devastator |assault )?marines?$
    edition: 6e
    has: &grenades [Frag Grenades, Krak Grenades]
  - of: ^space marines/(tactical|devastator|assault|scout|scout bike|bike|attack bike|sternguard veteran|vanguard veteran) squad(ron)?/
    edition: 6e
    has: *grenades
  - {of: ^space marines/.*/(chapter master|captain|librarian|chaplain|techmarine)$, edition: 6e, has: *grenades}
  - of: ^[^/]*/assault squad/.*marines?$
    hands: [Bolt Pistol, Chainsword]
  - of: ^[^/]*/(?!assault squad).*/(space |tactical |devastator |chaos |chaos space )marines?$
    hands: &bolters [Boltgun, Bolt Pistol]
  - of: /sternguard.*veterans?$|/scout squad/scouts?$
    hands: *bolters
  - of: /terminator squad/terminator(s| sergeant)?$
    hands: [Storm Bolter, Power Fist]
  - of: /terminator assault squad/terminator(s| sergeant)?$
    hands: [Lightning Claw, Lightning Claw]
  - of: ^(?!ork).*/(space marine |scout |chaos )?biker( sergeant)?$|/attack bike( w/.*)?$
    has: [Twin-linked Boltgun | Combi | Grenade Launcher]
  - of: /centurion assault squad/centurion
    has: [2 x Siege Drill, Twin-linked Flamer | Meltagun]
  - of: /centurion devastator squad/centurion
    has: [Hurricane Bolter | Missile Launcher, Twin-linked Heavy Bolter | Lascannon | Grav]
  - of: ^space marines/.*/(chapter master|captain)$
    edition: 6e
    hands: [Bolt Pistol, Chainsword]
  - {of: ^space marines/.*/(chapter master|marneus calgar.*|pedro kantor.*)$, edition: 6e, has: [Orbital Bombardment]}
  - {of: ^space marines/.*/librarian$, edition: 6e, hands: [Bolt Pistol, Chainsword]}
  - {of: ^space marines/.*/chaplain$, edition: 6e, hands: [Crozius Arcanum, Bolt Pistol]}
  - of: ^space marines/.*/master of the forge$
    edition: 6e
    has: [2 x Servo-arm | Conversion, Plasma Cutter | Conversion, Flamer | Conversion]
  - {of: /striking scorpion$, has: [Plasma Grenades]}
  - {of: /howling banshee$, hands: [Shuriken Pistol, Power Sword]}
  - {of: '/(guardsm[ae]n|conscripts?)$', hands: [Lasgun]}
