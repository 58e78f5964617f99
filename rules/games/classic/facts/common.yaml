# Facts for every army. docs/facts.md says how they are written.

# The shape of an army
- {of: ["* Platoon", "* Wing"], is: container}
- of: [Gorgon with Infantry Platoon, Cotorie, Cotorie > Elites, Cotorie > HQ, Cotorie > Troops]
  is: container
- {of: [Cotorie > Fast Attack, Cotorie > Heavy Support], is: container}

# Squad leaders, whom many files do not type as characters
- of: ["*Sergeant", "*Sergeant w*", "Sergeant *", "*Sgt", "*Sgt w*", "*Champion", "*Superior",
       "*Justicar", "*Exarch", "*Commander", "*Commissar", "*Leader", Huntmaster, Watchmaster]
  character: true

# Wargear
- of: [Jump Pack, Jump Packs, Jumppacks, Keep Jumppacks, Retain Jump Packs, Jump Packs for Squad*,
       Jump Packs Fire Hawks, Exchange for Jump Pack]
  becomes: [Jump, Infantry]
- of: [Bike, Bikes, Space Marine Bike, Space Marine Bikes, Space Marine Bikes for Squad, Chaos Bike]
  becomes: [Bike]
  stats: {T: "+1"}
- of: [Terminator, Terminators, Terminator *, "* Terminator", "* Terminators", "* Terminator *"]
  rules: [Bulky, Deep Strike, Relentless]
  keywords: [Terminator]
  stats: {Save: 5++}
- of: [Terminator Armour, Terminator Armor, Runic Terminator Armour, Tartaros Terminator Armour]
  worn: true
  rules: [Bulky, Deep Strike, Relentless]
  keywords: [Terminator]
  stats: {Save: 2+/5++}
- of: [Cataphractii Terminator Armour, Cataphractii Armour, Cataphractii Terminator Squad]
  worn: true
  rules: [Bulky, Deep Strike, Slow and Purposeful]
  lacks: [Relentless]
  keywords: [Terminator]
  stats: {Save: 2+/4++}
- {of: [Artificer Armour, Artificer Armor, Runic Armour], stats: {Save: 2+}}

# Transports that several armies share
- of: [Rhino, Chaos Rhino, Sororitas Rhino, Null-Maiden Rhino]
  types: [Vehicle, Tank, Transport]
  transport: {seats: 10, bulky: false}
- of: [Land Raider, Chaos Land Raider, Venerable Land Raider]
  types: [Vehicle, Tank, Transport]
  rules: [Assault Vehicle]
  transport: {seats: 10}
- of: ["*Land Raider Prometheus", "*Land Raider Excelsior"]
  typed: Vehicle
  transport: {seats: 10}
- {of: ["*Land Raider Proteus"], typed: Vehicle, transport: {seats: 10}}
- {of: ["*Achilles", Land Raider Helios], typed: Vehicle, transport: {seats: 6}}
- {of: ["*Spartan*"], typed: Vehicle, transport: {seats: 25}}
- {of: ["*Storm Eagle*"], typed: Vehicle, transport: {seats: 20, also: {Jump Infantry: 2}}}
- of: ["*Storm Eagle*ROC*"]
  edition: 7e
  typed: Vehicle
  transport: {seats: 14, also: {Jump Infantry: 2}}
- of: ["*Thunderhawk Gunship"]
  typed: Vehicle
  types: [Vehicle, Super-heavy, Flyer, Hover, Transport]
  transport: {seats: 30, also: {Jump Infantry: 2, Bike: 3}, many_units: true}
- of: ["*Sokar Pattern Stormbird"]
  types: [Vehicle, Super-heavy, Flyer, Hover, Transport]
  transport: {seats: 50, also: {Jump Infantry: 2, Bike: 3}, besides: [Dreadnought], many_units: true}
- {of: ["*Chimera", Chimera AF], typed: Vehicle, transport: {seats: 12}}
- {of: ["*Valkyrie", "*Valkyrie*Carrier"], typed: Vehicle, transport: {seats: 12}}
- {of: ["*Arvus Lighter", Auxilia Fleet Lighter], typed: Vehicle, transport: {seats: 12}}
- {of: ["*Aquila Lander"], typed: Vehicle, transport: {seats: 7}}
- {of: ["*Dreadnought*", "*Dreadnaught", Helbrute*], typed: Walker, keywords: [Dreadnought]}

# Fortifications
- of: [Aegis Defense Line, Skyshield Landing Pad, "*Imperial Defence Line",
       "*Imperial Defence Emplacement", Honoured Imperium, Promethium Relay Pipes,
       Basilica Administratum, Shrine of the Aquila, Manufactorum, Sanctum Imperialis]
  types: [Fortification]
  models: 1
- of: [Imperial Bastion, Fortress of Redemption]
  edition: 6e
  types: [Fortification]
  transport: {seats: 20}
- {of: [Munitorum Armoured Container], types: [Fortification], is: model}
- {of: [Munitorum Armoured Container Cache], is: unit}
- of: [Munitorum Armoured Container Cache > Munitorum Armoured Container Cache]
  is: model
  models: 0
- of: [Fortress Tower, Fortress Gate, Fortress Walls with Wall Bunker]
  types: [Fortification]
  transport: {seats: 30}
- {of: [Fortress Walls], types: [Fortification]}

# Cypher fights for anyone
- {of: [Cypher, Cypher Lord of the Fallen, Cypher Fallen], named: true, warlord: never}
