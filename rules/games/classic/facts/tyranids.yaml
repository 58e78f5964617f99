# The Hive Fleets and their cults
- {of: [Exocrine], types: [Monstrous Creature]}
- {of: [Hive Tyrant, The Swarmlord, Old One Eye], types: [Monstrous Creature, Character]}
- {of: [Hive Tyrant > Wings], becomes: [Flying Monstrous Creature]}
- {of: [Hive Tyrant, The Swarmlord], joins_only: [Tyrant Guard Brood]}
- {of: [The Swarmlord, Old One Eye, Deathleaper], named: true}
- {of: [Broodlord, The Red Terror, Phodian Hive Warrior > Phodian Hive Warrior], is: model}
- {of: [Strangleweb Termagant], is: model}
- {of: [Broodlord, Deathleaper], character: true}
- {of: [Phodian Hive Warrior], models: 0}
- {of: [Phodian Hive Warrior > Phodian Hive Warrior], models: 1}
- of: [Tyranid Warrior Brood, Tyranid Prime, Tyranid Shrike Brood, Tyrant Guard Brood,
       Hive Guard Brood, Lictor Brood, Deathleaper, Zoanthrope Brood, Venomthrope Brood,
       Pyrovore Brood, Biovore Brood, Ravener Brood]
  rules: [Very Bulky]
- {of: [Broodlord], rules: [Bulky]}
- of: [Hive Tyrant, The Swarmlord, Tervigon, Trygon Prime, Tyranid Prime, Tyranid Warrior Brood,
       Tyranid Shrike Brood, Zoanthrope Brood, Maleceptor]
  rules: [Fearless]  # as Synapse Creatures
- of: [Tyrannocyte]
  rules: [Deep Strike]
  must_reserve: deep strike
  transport: {seats: 20, also: {Monstrous Creature: 20, Flying Monstrous Creature: 20, Beast: 1, Jump Infantry: 2}}
- {of: [Goliath Truck], transport: {seats: 10, never: [Patriarch, Purestrain Genestealers]}}
- {of: [Goliath Rockgrinder], transport: {seats: 6, never: [Patriarch, Purestrain Genestealers]}}

# Psykers
- {of: [Tervigon, Broodlord], mastery: 1}
- {of: [Hive Tyrant, Maleceptor, Patriarch Ghosar], mastery: 2}
- {of: [The Swarmlord], mastery: 3}
- {of: [Zoanthrope Brood], mastery: 2, rules: [Brotherhood of Psykers]}
- of: [Hive Tyrant, The Swarmlord, Tervigon, Zoanthrope Brood, Maleceptor]
  disciplines: [Powers of the Hive Mind]
- {of: [Patriarch, Magus], disciplines: [Biomancy, Broodmind, Telepathy]}

# Passengers and hosts
- {of: [Harridan], transport: {seats: 20, only: [Gargoyle Brood], also: {Jump Infantry: 1}}}
- {of: [Swarm Incubation Chamber], is: wargear, transport: {seats: 20}}
- {of: [Skytyrant Swarm > Hive Tyrant], joins_only: [Gargoyle Brood]}
- {of: [Patriarch Ghosar], keywords: [Patriarch]}
- {of: [The Purestrain Princelings], keywords: [Purestrain Genestealers]}
- of: [Hive Tyrant > Scything Talons, Tyranid Prime > Scything Talons, Tyranid Prime > Devourer]
  standard: true
- of: [The Maw-claws of Thyrax, The Miasma Cannon, The Reaper of Obliterax]
  replaces: Scything Talons
