# docs/data.md has the words. A released erratum's changes are never edited: withdraw it instead.

- erratum: A Librarian in Terminator armour need not buy a gun or a shield
  books: "Space Marines: Codex*"
  evidence: BSData's reports 1100 and 1240. The 6th edition book leaves the choice open too
  changes:
    - {at: Librarian > Terminator Armour > Ranged Weapon, set: at least, from: 1, to: 0}
    - {at: Librarian > Terminator Armour > Ranged Weapon, set: default, from: Storm Bolter, to: none}

- erratum: Two Battle Demi-Companies of a Gladius, under a Captain and a Chaplain, have free transports
  books: "Space Marines: Codex*"
  evidence: The book's rule Company Support, and its Battle Company entry for the very same army
  changes:
    - at: "* > Dedicated Transport > *"
      modifier: price
      counting: "Formation: Battle Company*"
      also when:
        - within: "Formation: Battle Demi-Company"
        - within: SM Gladius Strike Force
        - count: "Formation: Battle Demi-Company > Chaplain*"
        - count:
            - "Formation: Battle Demi-Company > *Captain*"
            - "Formation: Battle Demi-Company > Kor'Sarro Khan"
            - "Formation: Battle Demi-Company > Vulkan He'stan"

- erratum: Bike Squads may stay in Fast Attack when a character rides a bike
  books: "Space Marines: Codex*"
  evidence: Mounted Assault allows them as Troops and does not demand it, as in the 6th edition book
  changes:
    - {at: "Bike Squad #113e", modifier: hidden, counting: Space Marine Bike, drop: true}

- erratum: Ultramarines can take the Spear of Sicarius
  books: "Space Marines: Codex*"
  evidence: It looks for their Chapter Tactics where these never are. The Victrix Guard finds them
  changes:
    - at: "Formation: The Spear of Sicarius"
      modifier: hidden
      counting: Ultramarines
      set: scope
      from: detachment
      to: detachment

- erratum: Any brood of 30 Termagants makes a Tervigon Troops
  books: "Tyranids*"
  evidence: BSData's report 1174, and the 6th edition file of the same codex
  changes:  # the codex rule The Scuttling Swarm counts the broods
    - {at: Tervigon, modifier: hidden, counting: Termagant Brood for Tervigon, drop: true}
    - {at: Tervigon, modifier: at most in a detachment, drop: true}
    - {at: Tervigon, set: at most in a detachment, from: 0, to: no limit}

- erratum: The Storm Eagle is on offer
  books: Blood Angels*
  evidence: It starts hidden and nothing shows it, unlike the book's other Forge World units
  changes:
    - {at: Storm Eagle Assault Gunship, set: hidden, from: yes, to: no}

- erratum: Logan Grimnar and Ragnar Blackmane do not forbid their own formations
  books: Space Wolves*
  evidence: Each formation must hold the character whose presence forbids it. Both are unique anyway
  changes:
    - at: ["*Kingsguard Stormforce*", "*Ragnar's Claws*"]
      modifier: at most in an army
      counting: [Logan Grimnar*, Ragnar Blackmane*]
      drop: true

- erratum: A Lion's Blade has free transports in its two Demi Companies, whoever else is in it
  books: Dark Angels*
  evidence: The book's rule Company Support. The data counts every Master and Chaplain in the detachment
  changes:
    - at: [Rhino, Razorback, Drop Pod, Dreadnought Squadron > Drop Pod]
      modifier: price
      counting: Battle Demi Company
      when:
        - within: Battle Demi Company
        - within: DA Lion's Blade Strike Force
        - count: Battle Demi Company > Company Master
        - count: Battle Demi Company > Chaplain

- erratum: A Ravenwing Support Squadron has one unit of three to five Land Speeders
  books: Dark Angels*
  evidence: The data asks for three to five units, though the formation's own rule speaks of two in all
  changes:
    - {at: Ravenwing Support Squadron > Ravenwing Land Speeders, set: at least, from: 3, to: 1}
    - {at: Ravenwing Support Squadron > Ravenwing Land Speeders, set: at most, from: 5, to: 1}
    - at: Ravenwing Land Speeders > Ravenwing Land Speeders
      raise: at least
      by: 2
      when: [within: Ravenwing Support Squadron]

- erratum: A Damocles costs 75 and an Achilles 325, with the wargear that they come with
  books: Dark Angels*
  evidence: Every other book that has them. This one charges for that wargear again
  changes:
    - {at: "*Damocles Command Rhino > Storm Bolter #fe54", set: price, from: 5, to: 0}
    - {at: "*Land Raider Achilles > Armoured Ceramite", set: price, from: 20, to: 0}

- erratum: Hector Rex costs 175 with his storm shield
  books: Inquisition*
  evidence: The 6th edition file. This one charges for the shield again
  changes:
    - {at: "*Hector Rex > Storm Shield", set: price, from: 15, to: 0}

- erratum: A Repressor costs 75 with its dozer blade
  books: Inquisition*
  evidence: The Adepta Sororitas' book. This one charges for the blade again
  changes:
    - {at: "* > Repressor* > Dozer blade", set: price, from: 5, to: 0}

- erratum: Armenneus Valthex costs 145 with his conversion beamer
  books: "Space Marines: Codex*"
  evidence: That is the price on his own entry, and the beamer is charged at a Techmarine's rate besides
  changes:
    - {at: "*Valthex > Conversion Beamer", set: price, from: 20, to: 0}

- erratum: Armenneus Valthex, not Carnac Commodus, makes Dreadnoughts Heavy Support
  books: "Space Marines: Codex*"
  evidence: It is Valthex who has the rule Lord of the Armoury
  changes:
    - {at: "*Dreadnoughts", modifier: hidden, set: target, from: "*Carnac Commodus", to: "*Valthex"}

- erratum: The Land Raider Proteus is on offer, and need not buy a hull weapon
  books: "Space Marines: Codex*"
  evidence: It starts hidden and nothing shows it. In every other book it costs 200 without that weapon
  changes:
    - {at: "*Land Raider Proteus", set: hidden, from: yes, to: no}
    - {at: "*Land Raider Proteus > Hull Mounted Weapon", set: at least, from: 1, to: 0}

- erratum: A Siege Dreadnought starts with its free gun
  books: "Space Marines: Codex*"
  evidence: It starts with an upgrade. In every other book it starts at 120
  changes:
    - {at: "*Siege Dreadnought > Ranged Weapon Arm", set: default, from: Multi-Melta, to: Flamestorm*}

- erratum: The Triumvirate of the Imperium is on offer
  books: ["Space Marines: Codex*", Deathwatch*, Space Wolves*]
  evidence: The book lists it but never shows it, as the Blood Angels' book does
  changes:
    - {at: "* #df58", show: true}  # its name is in the game system's file

- erratum: The Deredeo is on offer
  books: Space Wolves*
  evidence: It starts hidden and nothing shows it, unlike the book's other Forge World units
  changes:
    - {at: Deredeo Pattern Dreadnought, set: hidden, from: yes, to: no}

- erratum: The Archangels Demi-company and Orbital Intervention Force are on offer
  books: Blood Angels*
  evidence: They are listed as formations, but start hidden and nothing shows them
  changes:
    - at: [Archangels Demi-company, Archangels Orbital Intervention Force]
      set: hidden
      from: yes
      to: no

- erratum: A Relic of the Armoury does not depend on naming the Warlord
  books: Blood Angels*
  evidence: Its own rule allows one in a primary detachment, whoever leads it
  changes:  # codex rules hold the limit
    - {at: Relic of the Armoury, modifier: at most in a detachment, counting: Warlord, drop: true}
    - {at: Relic of the Armoury, set: at most in a detachment, from: 0, to: no limit}

- erratum: A Daemonic Incursion can take a Flayertroupe, and a Pandemoniad its Oracles and Agents
  books: Chaos Daemons*
  evidence: They start hidden and nothing shows them, unlike the other choices of those detachments
  changes:
    - {at: [Flayertroupe, Omniscient Oracles, Agents of Tzeentch], set: hidden, from: yes, to: no}

- erratum: A Sokar Stormbird costs 850, not nothing
  books: Chaos Space Marines*
  evidence: The four other books that have it
  changes:
    - {at: "*Sokar Pattern Stormbird", set: price, from: 0, to: 850}

- erratum: Each Ogryn Auxilia brings its own Commissar
  books: "Astra Militarum: Codex*"
  evidence: The formation must have one, and has none of the Command Squads that allow one
  changes:
    - {at: Commissar, raise: at most in an army, by: 1, for each: Ogryn Auxilia, in: army}

- erratum: The Emperor's Hand Strike Force is on offer
  books: Grey Knights*
  evidence: The book has the whole formation, and lists it nowhere
  changes:
    - {at: Brothers of the Flame, offer beside: Emperor's Hand Strike Force}

- erratum: A wing has two to four Doom Scythes or Night Scythes
  books: "Necrons: Codex*"
  evidence: The data asks for at least four and at most two
  changes:
    - {at: "* Scythe Wing > * Scythe", set: at least, from: 4, to: 2}
    - {at: "* Scythe Wing > * Scythe", set: at most, from: 2, to: 4}

- erratum: The Conclave of the Burning One may have either C'tan Shard
  books: "Necrons: Codex*"
  evidence: The formation's own rule speaks of its Shard, and the data offers none
  changes:
    - at: "*Conclave of the Burning One > Transcendent C'tan"
      offer instead: [C'tan Shard of the Deceiver, C'tan Shard of the Nightbringer]

- erratum: A Sky Talon starts with its free missiles
  books: "Astra Militarum: IA03.2*"
  evidence: It starts with an upgrade for 30 points, in place of the missiles that it comes with
  changes:
    - {at: Valkyrie Sky Talon > Ordnance, set: default, from: "*Rocket Pods", to: "*Missiles"}

- erratum: A Tyrant's Legion need not field Titans, Flyers, a Corpse Taker or a Command Detachment
  books: Tyrant's Legion*
  evidence: They fit no chart together. The 6th edition book demands none of them
  changes:
    - at:
        - Corpse Taker
        - Legion Auxilia Commmand Detachment
        - Reaver Battle Titan
        - Warhound Titan
        - Thunderhawk Gunship
        - Minotaur Artillery Tank
      set: at least
      from: 1
      to: 0
    - {at: Maelstrom Fleet Nav. Det. * (DftS), set: at least, from: 2, to: 0}

- erratum: Detachment D-99 may have several Veteran Squads, and Sky Talons
  books: "*Detachment D-99*"
  evidence: The Veterans are its only Troops, of which a detachment needs two. The Sky Talon has a slot and a price
  changes:
    - {at: D-99 Veteran Squad, set: at most, from: 1, to: no limit}
    - {at: D-99 Valkyrie Sky Talon, set: at most, from: 0, to: no limit}

- erratum: Warboss Grahkrag can have his Bully Boyz
  books: "Orks: Codex*"
  evidence: He raises their limit in a detachment to one, and their limit in an army stays at none
  changes:
    - {at: Grahkrag's Bully Boyz, set: at most in an army, from: 0, to: 1}
    - {at: Grahkrag's Bully Boyz, set: at most in a detachment, from: no limit, to: 0}

- erratum: A Canoness can take the Blade of Admonition
  books: Adepta Sororitas*
  evidence: It is hidden from all but her, and hidden to begin with. The 6th edition book offers it
  changes:
    - {at: "* > Relic - The Blade of Admonition #2211", set: hidden, from: "yes", to: "no"}

- erratum: A Sororitas Command Squad can be an Elites choice
  books: Adepta Sororitas*
  evidence: The entry hides as soon as it is taken, since it counts itself
  changes:
    - {at: "Sororitas Command Squad #f783", modifier: hidden, counting: Sororitas Command Squad, drop: true}

- erratum: Belisarius Cawl opens the Arcana Mechanicum
  books: [Adepta Sororitas*, Inquisition*]
  evidence: They are hidden while he is absent, and hidden to begin with
  changes:
    - {at: "* > * #80a5", modifier: hidden, when: [{count: "* #5bc2"}]}
    - {at: "* > * #80a5", modifier: hidden, set: value, from: "true", to: "false"}

- erratum: A Mutant Overlord opens the Curse of Mutation to Ogryn Brutes
  books: Renegades & Heretics*
  evidence: It looks for him among the Ogryns. He is in the Command Squad
  changes:
    - at: Renegade Ogryn Brutes > Curse of Mutation
      modifier: hidden
      counting: Mutant Overlord
      set: scope
      from: parent
      to: detachment

- erratum: The Tech-Priest Enginseer is on offer
  books: Cult Mechanicus*
  evidence: He is hidden and nothing shows him, though the book has his Enginseer Congregation
  changes:
    - {at: "* #172c", set: hidden, from: "yes", to: "no"}

- erratum: Showing all of Forge World shows the Caestus Assault Ram
  books: "Dark Angels: Codex*"
  evidence: It asks for that choice only as reached through its own link, which never leads there
  changes:
    - {at: "* Caestus Assault Ram", modifier: hidden, counting: 0. All, when: [{count: "* > 0. All"}]}

- erratum: A Canoness or a Priest can take the Ecclesiarchy Relics
  books: Adepta Sororitas*
  evidence: The game system hides them, and the link looks for Celestine where she never is
  changes:  # a codex rule asks for her
    - {at: &relics ["* > * #c2a3", "* > * #f462"], modifier: hidden, drop: true}
    - {at: *relics, show: true}

- erratum: The Warlord Titan is a Lord of War
  books: Cult Mechanicus*
  evidence: It shows only in a Formation Detachment, which has no such slot, unlike the other Titans
  changes:
    - {at: Warlord Battle Titan, modifier: hidden, drop: true}
    - {at: Warlord Battle Titan, set: hidden, from: yes, to: no}

- erratum: Space Marines are Ultramarines until another Chapter is chosen
  books: "Space Marines: Codex*"
  evidence: It names no default, and the first that it lists is a Chapter from Forge World
  batch: 2
  changes:
    - {at: "Chapter Tactics #15bc", set: default, from: none, to: Ultramarines}

- erratum: A detachment of Custodes need not take Celestine
  books: Adeptus Custodes*
  evidence: Every other Imperial book that offers her leaves the choice open
  batch: 2
  changes:
    - {at: "* #f008", set: at least, from: 1, to: 0}

- erratum: Castellans of the Imperium restrict and count only their own Space Marines
  books: "Space Marines: Codex*"
  evidence: It looks for that detachment anywhere in the army. The other books ask where the unit is
  batch: 2
  changes:
    - at: ["*", "* > *"]
      modifier: any
      counting: Castellans of the Imperium
      set: scope
      from: army
      to: detachment
