# Model-labelled, from the datasheets' own text. The keys are those of the reference cases.

- id: abilities-on-a-group
  why: the text that admits a Captain stands on the group of models
  edition: 10e
  allowed: all
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Ultramarines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Captain, warlord: true, joins: Victrix Honour Guard}
      - {unit: Victrix Honour Guard}

- id: borrowed-for-some
  why: only Captains and Chapter Masters are borrowed
  edition: 10e
  refused: join
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Ultramarines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Lieutenant, warlord: true, joins: Victrix Honour Guard}
      - {unit: Victrix Honour Guard}

- id: faction-forgotten
  why: the data leaves Adeptus Astartes off this unit
  edition: 10e
  allowed: all
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Ultramarines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Captain, warlord: true}
      - {unit: Victrix Honour Guard, rides: Land Raider}
      - {unit: Land Raider}

- id: beside-a-named-leader
  why: Calgar's longer name still has his keyword
  edition: 10e
  allowed: all
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Ultramarines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Marneus Calgar in Armour of Antilochus, warlord: true, joins: Victrix Honour Guard}
      - {unit: Cato Sicarius, joins: Victrix Honour Guard}
      - {unit: Victrix Honour Guard}

- id: beside-the-wrong-leader
  why: an Apothecary does not stand beside a Chaplain
  edition: 10e
  refused: join
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Space Marines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Apothecary, joins: Intercessor Squad}
      - {unit: Chaplain, warlord: true, joins: Intercessor Squad}
      - {unit: Intercessor Squad}

- id: three-leaders
  why: each exception speaks of one other Leader
  edition: 10e
  refused: join
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Space Marines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Captain, warlord: true, joins: Intercessor Squad}
      - {unit: Lieutenant, joins: Intercessor Squad}
      - {unit: Apothecary, joins: Intercessor Squad}
      - {unit: Intercessor Squad}

- id: three-seats-each
  why: three Centurions take 9 of 14 seats
  edition: 10e
  allowed: all
  units: {Land Raider Redeemer: {seats: 14, aboard: 14}}
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Space Marines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Captain, warlord: true}
      - {unit: Centurion Devastator Squad, rides: Land Raider Redeemer}
      - {unit: Intercessor Squad, rides: Land Raider Redeemer}
      - {unit: Land Raider Redeemer}

- id: second-pool-full
  why: a Stormraven takes one Dreadnought
  edition: 10e
  refused: transport
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Space Marines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Captain, warlord: true}
      - {unit: Redemptor Dreadnought, rides: Stormraven Gunship}
      - {unit: Ballistus Dreadnought, rides: Stormraven Gunship}
      - {unit: Stormraven Gunship}

- id: lone-tacticus
  why: the exception is for a Character that is attached
  edition: 10e
  refused: transport
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Space Marines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Captain, warlord: true, rides: Rhino}
      - {unit: Rhino}

- id: ally-boards-with-its-unit
  why: an Inquisitor's ability takes it wherever its bodyguard goes
  edition: 10e
  allowed: all
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adeptus Astartes - Space Marines
      units:
      - {unit: Detachment, options: [Gladius Task Force]}
      - {unit: Show/Hide Options, options: [Show Agents of the Imperium]}
      - {unit: Captain, warlord: true}
      - {unit: Inquisitor, joins: Intercessor Squad}
      - {unit: Intercessor Squad, rides: Repulsor}
      - {unit: Repulsor}

- id: bulky-retinue
  why: the Ogryn takes three seats beside five
  edition: 10e
  allowed: all
  units: {Chimera: {seats: 12, aboard: 8}}
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Astra Militarum
      units:
      - {unit: Detachment, options: [Combined Arms]}
      - {unit: Cadian Command Squad, warlord: true, rides: Chimera}
      - {unit: Ogryn Bodyguard, joins: Cadian Command Squad}
      - {unit: Chimera}

- id: some-models-bulky
  why: three Gunners take two seats each, and their officer one
  edition: 10e
  allowed: all
  units: {Chimera: {seats: 12, aboard: 7}}
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Astra Militarum
      units:
      - {unit: Detachment, options: [Combined Arms]}
      - {unit: Commissar, warlord: true}
      - {unit: Krieg Heavy Weapons Squad, rides: Chimera}
      - {unit: Chimera}

- id: enhancement-adds-a-bodyguard
  why: the Enhancement lets a Warboss lead Kommandos
  edition: 10e
  allowed: all
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Xenos - Orks
      units:
      - {unit: Detachment, options: [Taktikal Brigade]}
      - {unit: Warboss, warlord: true, options: [Skwad Leader], joins: Kommandos}
      - {unit: Kommandos}

- id: twin-leaders
  why: twenty Kroot take two Leaders, but not two alike
  edition: 10e
  refused: join
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Xenos - T'au Empire
      units:
      - {unit: Detachment, options: [Kauyon]}
      - {unit: Kroot War Shaper, warlord: true, joins: Kroot Carnivores}
      - {unit: Kroot War Shaper, joins: Kroot Carnivores}
      - {unit: Kroot Carnivores, options: [19 x Kroot Carnivores]}

- id: two-loads-at-once
  why: a Tyrannocyte takes Infantry or a Monster
  edition: 10e
  refused: transport
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Xenos - Tyranids
      units:
      - {unit: Detachment, options: [Invasion Fleet]}
      - {unit: Neurotyrant, warlord: true}
      - {unit: Screamer-Killer, rides: Tyrannocyte}
      - {unit: Termagants, rides: Tyrannocyte}
      - {unit: Tyrannocyte}

- id: two-characters-aboard
  why: a Ghost Ark takes one Character
  edition: 10e
  refused: transport
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Xenos - Necrons
      units:
      - {unit: Detachment, options: [Awakened Dynasty]}
      - {unit: Overlord, warlord: true, joins: Necron Warriors}
      - {unit: Plasmancer, joins: Necron Warriors}
      - {unit: Necron Warriors, rides: Ghost Ark}
      - {unit: Ghost Ark}

- id: beside-in-one-unit-only
  why: a Priest stands beside an Inquisitor only among Agents
  edition: 10e
  refused: join
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Agents of the Imperium
      units:
      - {unit: Detachment, options: [Alien Hunters (Ordo Xenos)]}
      - {unit: Inquisitor, warlord: true, joins: Vigilant Squad}
      - {unit: Ministorum Priest, joins: Vigilant Squad}
      - {unit: Vigilant Squad}

- id: bodyguard-gives-deep-strike
  why: the Terminators give their Inquisitor Deep Strike
  edition: 10e
  allowed: all
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Agents of the Imperium
      units:
      - {unit: Detachment, options: [Alien Hunters (Ordo Xenos)]}
      - {unit: Inquisitor, warlord: true, joins: Grey Knights Terminator Squad}
      - {unit: Grey Knights Terminator Squad, deploy: deep strike}

- id: one-bulky-model
  why: the Gravis Veteran takes two seats
  edition: 10e
  allowed: all
  units: {Corvus Blackstar: {seats: 12, aboard: 7}}
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Agents of the Imperium
      units:
      - {unit: Detachment, options: [Alien Hunters (Ordo Xenos)]}
      - {unit: Watch Master, warlord: true, joins: Aquila Kill Team}
      - {unit: Aquila Kill Team, rides: Corvus Blackstar}
      - {unit: Corvus Blackstar}

- id: borrowed-for-priests
  why: Sanctifiers borrow Priests, and no Canoness
  edition: 11e
  refused: join
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Imperium - Adepta Sororitas
      units:
      - {unit: Detachment, options: [Hallowed Martyrs]}
      - {unit: Force Disposition, options: [Priority Assets]}
      - {unit: Canoness, warlord: true, joins: Sanctifiers}
      - {unit: Sanctifiers}

- id: a-unit-leads-a-unit
  why: a Leader of several models arrives with its bodyguard
  edition: 11e
  allowed: all
  list:
    points: 2000
    detachments:
    - type: Army Roster
      codex: Xenos - Tyranids
      units:
      - {unit: Detachment, options: [Invasion Fleet]}
      - {unit: Force Disposition, options: [Take and Hold]}
      - {unit: Neurotyrant, warlord: true}
      - {unit: Hyperadapted Raveners, joins: Raveners}
      - {unit: Raveners, deploy: deep strike}
