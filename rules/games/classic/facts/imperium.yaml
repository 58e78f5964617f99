# Guests in many books
- {of: [Belisarius Cawl], faction: Cult Mechanicus}
- {of: [Inquisitor Greyfax], faction: Inquisition, named: true, disciplines: [Telepathy]}
- {of: [Roboute Guilliman*], faction: Space Marines, lord_of_war: true}
- {of: [Grand Master Voldus*], faction: Grey Knights, named: true, mastery: 3}
- of: [Celestine the Living Saint]
  is: unit
  named: true
  faction: Adepta Sororitas
  rules: [Independent Character]
- {of: [Celestine the Living Saint > Celestine the Living Saint], is: model, models: 0}
- {of: [Celestine the Living Saint > Saint Celestine], is: model, named: false}
- of: [Callidus Assassin, Culexus Assassin, Eversor Assassin, Vindicare Assassin]
  edition: 6e
  named: true

# Adepta Sororitas
- {of: [Canoness], types: [Infantry, Character], rules: [Independent Character]}
- {of: [Canoness], rules: [Stubborn]}
- {of: [Dominion Squad], rules: [Scout]}
- {of: [Saint Celestine], rules: [Fearless], unique: celestine}
- {of: [Seraphim Squad, Saint Celestine], rules: [Hit & Run]}
- {of: [Canoness Veridyan], named: true}
- {of: [Immolator], transport: {seats: 6, bulky: false}}
- {of: [Repressor], transport: {seats: 10, bulky: false}}
- {of: [Sororitas Command Squad], edition: 6e, types: [Infantry], models: 0}
- {of: [Sororitas Command Squad > Celestian*, Dialogus, Hospitaller], edition: 6e, is: model}
- {of: [Dialogus, Hospitaller], character: true}
- {of: [Seraphim Squad], edition: 6e, types: [Jump, Infantry], models: 1}
- {of: [Seraphim Superior], edition: 6e, is: promotion}

# Agents
- {of: [Vindicare Assassin], rules: [Infiltrate]}
- {of: [Officer of the Fleet], book: Aeronautica, rules: [Independent Character]}
- {of: [Primaris Psyker], types: [Infantry, Character], rules: [Independent Character], mastery: 1}
- of: [Primaris Psyker, Wyrdvane Psykers]
  edition: 6e
  disciplines: [Biomancy, Divination, Pyromancy, Telekinesis]
- of: [Primaris Psyker, Wyrdvane Psykers]
  edition: 7e
  disciplines: [Biomancy, Divination, Pyromancy, Telekinesis, Daemonology (Sanctic),
                Daemonology (Malefic)]
- {of: [Astropath], edition: 7e, mastery: 1, disciplines: [Telepathy]}
- {of: [Astropath], book: "Astra Militarum: Codex", mastery: 1, disciplines: [Telepathy]}
- {of: [Custodian Guard Squad], rules: [Bulky]}
- {of: [Kataphron Breachers, Kataphron Destroyers], rules: [Very Bulky]}
- {of: [Sicarian Ruststalkers, Sicarian Infiltrators], rules: [Bulky]}
- {of: [The Obsidian Knight, Gerantius*], named: true}

# Transports of the Chapters, which Inquisitors borrow
- of: [Razorback]
  types: [Vehicle, Tank, Transport]
  transport: &razorback {seats: 6, bulky: false}
- of: [Infernum*Razorback, Razorback Vortimer Pattern, Rhino Primaris]
  typed: Vehicle
  transport: *razorback
- of: [Land Raider Crusader]
  types: [Vehicle, Tank, Transport]
  rules: [Assault Vehicle]
  transport: {seats: 16}
- of: [Land Raider Redeemer, Land Raider Redeemer Vortimer Pattern]
  types: [Vehicle, Tank, Transport]
  rules: [Assault Vehicle]
  transport: {seats: 12}
- of: [Cohort Cybernetica > Tech-Priest Dominus, Cohort Cybernetica > Belisarius Cawl]
  joins_only: [Kastelan Robot Maniple]
- {of: [Ranger Alpha > Galvanic Rifle, Vanguard Alpha > Radium Carbine], standard: true}
