# The 6th edition file has no profiles and no rules at all. blood-angels-2010.yaml has the profiles.
- of: [Captain, Captain Tycho, Chaplain, Reclusiarch, Librarian, Gabriel Seth, Sanguinary Priest]
  edition: 6e
  types: [Infantry, Character]
  rules: [Independent Character, And They Shall Know No Fear]
- of: [Astorath the Grim, Commander Dante]
  edition: 6e
  types: [Jump, Infantry, Character]
  rules: [Independent Character]
- {of: [Commander Dante], edition: 6e, rules: [And They Shall Know No Fear, Hit & Run]}
- of: [Astorath the Grim, Chaplain, Reclusiarch]
  edition: 6e
  rules: [Fearless]
  lacks: [And They Shall Know No Fear]
- of: [Mephiston Lord of Death]
  edition: 6e
  types: [Infantry, Character]
  rules: [Fleet]
  mastery: 3
- of: [The Sanguinor Exemplar of the Host]
  edition: 6e
  types: [Jump, Infantry, Character]
  rules: [Eternal Warrior, Fearless, Furious Charge]
- of: [Techmarine]
  edition: 6e
  types: [Infantry, Character]
  rules: [And They Shall Know No Fear]
- {of: [Captain Tycho Blood Angels Death Company], edition: 6e, lacks: [Independent Character]}
- {of: [Servitor], edition: 6e, types: [Infantry]}
- {of: [Sanguinary Priests], edition: 6e, is: container}
- {of: [Sanguinary Priest], edition: 6e, rules: [Feel No Pain, Furious Charge]}
- of: [Tactical Squad, Devestator Squad, Scout Squad, Sternguard Veterans, Vanguard Veteran Squad,
       Terminator Squad]
  edition: 6e
  types: [Infantry]
  rules: &marines [And They Shall Know No Fear, Combat Squads]
- {of: [Terminator Assault Squad], edition: 6e, rules: *marines}
- {of: [Assault Squad], edition: 6e, types: [Jump, Infantry], rules: *marines}
- of: [Bike Squadron, Scout Bike Squadron, Attack Bike Squadron]
  edition: 6e
  types: [Bike]
  rules: *marines
- {of: [Scout Squad], edition: 6e, rules: [Infiltrate, Move Through Cover, Scout]}
- {of: [Scout Bike Squadron], edition: 6e, rules: [Infiltrate, Scout]}
- of: [Death Company]
  edition: 6e
  types: [Infantry]
  rules: [Black Rage, Fearless, Feel No Pain, Furious Charge, Rage, Relentless]
- {of: [Lemartes], edition: 6e, is: model, types: [Jump, Infantry, Character]}
- of: [Honour Guard]
  edition: 6e
  types: [Infantry]
  models: 4
  rules: [And They Shall Know No Fear]
- {of: [Sanguniary Novitiate], edition: 6e, is: model, types: [Infantry, Character]}
- {of: [Blood Champion], edition: 6e, is: promotion, types: [Character]}
- {of: [Sanguinary Guard], edition: 6e, types: [Jump, Infantry], models: 5, rules: [Fearless]}
- of: [Baal Predator, Predator, Vindicator, Whirlwind, Rhino, Razorback]
  edition: 6e
  types: [Vehicle, Tank, Fast]
- {of: [Baal Predator], edition: 6e, rules: [Scout]}
- {of: [Land Speeder], edition: 6e, types: [Vehicle, Fast, Skimmer], rules: [Deep Strike]}
- of: [Land Raider, Land Raider Crusader, Land Raider Redeemer, Stormraven Gunship]
  edition: 6e
  rules: [Deep Strike]
- of: [Dreadnought, Furioso Dreadnought, Death Company Dreadnought]
  edition: 6e
  types: [Vehicle, Walker]
  keywords: [Dreadnought]
- {of: [Furioso Librarian], edition: 6e, mastery: 1}
- of: [Librarian, Mephiston*, Furioso Librarian]
  edition: 6e
  disciplines: [Biomancy, Divination, Telekinesis, Telepathy]

# 7th edition
- {of: [Tarantula Sentry Gun Battery > Sentry Gun], is: model}
- {of: [Rhino, Razorback], edition: 7e, types: [Vehicle, Tank, Fast]}
- {of: [Techmarine, Lemartes*], edition: 7e, rules: [Independent Character]}
- {of: [Lemartes*, Captain Tycho The Fallen Star], edition: 7e, joins_only: [Death Company]}
- {of: [Death Company Squad, Raphens Death Company], keywords: [Death Company]}
- {of: [The Angels Wing], becomes: [Jump, Infantry]}
- {of: [Cassor the Damned], keywords: [Dreadnought], named: true}
- of: [Captain Karlaen, Squad Alphaeus]
  rules: [Bulky, Deep Strike, Relentless]
  keywords: [Terminator]
- of: [Librarian, Librarian Dreadnought, Mephiston*]
  edition: 7e
  disciplines: [Biomancy, Divination, Pyromancy, Sanguinary, Daemonology (Sanctic),
                Daemonology (Malefic)]

- of: [Astorath*, Captain Tycho, Commander Dante*, Gabriel Seth*, Mephiston*, The Sanguinor*,
       Lemartes*, Brother Corbulo*, Captain Karlaen]
  named: true

# Models that the 2014 codex's file names after their weapons
- of: [Terminator Assault Squad > Thunder Hammer and Storm Shield,
       Terminator Assault Squad > Twin Lightning Claws]
  edition: 7e
  called: Terminator with *
- of: [Techmarine > Servo-arm, Techmarine > Heavy Bolter, Techmarine > Multi Melta,
       Techmarine > Plasma Cannon]
  edition: 7e
  typed: Infantry
  called: Servitor with *
