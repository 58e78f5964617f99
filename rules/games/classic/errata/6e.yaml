# docs/data.md has the words. A released erratum's changes are never edited: withdraw it instead.

- erratum: A Mark of Chaos is priced by the squad's own Havocs
  books: Chaos Space Marines*
  evidence: BSData's report 224. The same squad's Mark of Khorne counts its own models
  changes:
    - {at: Havocs > Mark of *, modifier: price, set: scope, from: army, to: Havocs}

- erratum: The Mark of Tzeentch is priced by the squad's own Chosen, as Troops too
  books: Chaos Space Marines*
  evidence: The same squad's other Marks count its own models, as all do in Elites
  changes:
    - {at: Chosen (Troops) > Mark of *, modifier: price, set: scope, from: army, to: Chosen (Troops)}

- erratum: A Corsair Prince need not choose from an empty group of grenades
  books: "Eldar: FW IA 11*"
  evidence: The group has no members, so no list with a Prince could be legal
  changes:
    - {at: Corsair Prince > Plasma Grenades, set: at least, from: 1, to: 0}

- erratum: Urien Rakarth makes Wracks Troops
  books: Dark Eldar*
  evidence: He is a Haemonculus, and any other Haemonculus does so in this book
  changes:
    - at: Wracks (Troops)
      modifier: at most in an army
      also when: [{count: Urien Rakarth, in: army}]

- erratum: Terminators pay 25 for the Icon of Wrath, 40 for that of Excess and 35 for that of Vengeance
  books: Chaos Space Marines*
  evidence: The 7th edition file of the same codex. This one repeats the prices of power armour
  changes:
    - {at: Chaos Terminators > Icon of Wrath, set: price, from: 20, to: 25}
    - {at: Chaos Terminators > Icon of Excess, set: price, from: 30, to: 40}
    - {at: Chaos Terminators > Icon of Vengeance, set: price, from: 25, to: 35}

- erratum: Plague Zombies number 10 to 35 with their champion
  books: Chaos Space Marines*
  evidence: The 7th edition file of the same codex, and the Cultists that they are
  changes:
    - {at: Plague Zombies > Plague Zombie, set: at least, from: 10, to: 9}
    - {at: Plague Zombies > Plague Zombie, set: at most, from: 35, to: 34}
    - {at: Plague Zombies > Plague Zombie Champion, set: price, from: 10, to: 14}

- erratum: The Hand of Darkness costs 50
  books: "Chaos Space Marines: Supplement - Black Legion*"
  evidence: BSData's report 794, and the 7th edition file
  changes:
    - {at: The Hand of Darkness, set: price, from: 35, to: 50}

- erratum: A Soul Grinder pays nothing for Khorne, 5 for Tzeentch and 15 for Slaanesh
  books: Chaos Daemons*
  evidence: BSData's reports 75 and 108, and the 7th edition file of the same codex
  changes:
    - {at: Soul Grinder of Chaos > Daemon of Khorne, set: price, from: 15, to: 0}
    - {at: Soul Grinder of Chaos > Daemon of Tzeentch, set: price, from: 25, to: 5}
    - {at: Soul Grinder of Chaos > Daemon of Slaanesh, set: price, from: 10, to: 15}

- erratum: Plague Drones pay 15 for an icon and 25 for the Plague Banner
  books: Chaos Daemons*
  evidence: BSData's report 46, and the 7th edition file of the same codex
  changes:
    - {at: Plague Drones of Nurgle > Icon of Chaos, set: price, from: 10, to: 15}
    - {at: Plague Drones of Nurgle > Plague Banner, set: price, from: 10, to: 25}

- erratum: Plague Drones number up to nine
  books: Chaos Daemons*
  evidence: The 7th edition file of the same codex
  changes:
    - {at: Plague Drones of Nurgle > Plague Drones, set: at most, from: 6, to: 9}

- erratum: Furies pay for their god model by model
  books: Chaos Daemons*
  evidence: BSData's report 377, and the 7th edition file of the same codex
  changes:
    - {at: Chaos Furies > Daemon of Tzeentch, set: price, from: 1, to: 0}
    - {at: Chaos Furies > Daemon of Tzeentch, raise: price, by: 1, for each: Chaos Furies > Furies}
    - at: &dearer
        - Chaos Furies > Daemon of Khorne
        - Chaos Furies > Daemon of Nurgle
        - Chaos Furies > Daemon of Slaanesh
      set: price
      from: 2
      to: 0
    - {at: *dearer, raise: price, by: 2, for each: Chaos Furies > Furies}

- erratum: Kurov's Aquila costs 60
  books: "Astra Militarum: Codex*"
  evidence: The 7th edition file of the same codex
  changes:
    - {at: "*Kurov*Aquila", set: price, from: 30, to: 60}

- erratum: A Malcador Defender costs 285, not 37
  books:
    - "Astra Militarum: Codex*"
    - "Astra Militarum: IA01*"
    - "Astra Militarum: IA05*"
    - "Imperial Guard: Apocalypse*"
    - "Imperial Guard: Codex*"
    - Militarum Tempestus*
    - "*Tyrant's Legion*"
  evidence: Five of the 7th edition books
  changes:
    - {at: Malcador Defender*, set: price, from: 37, to: 285}

- erratum: A Malcador Defender costs 275, not 37
  books: Renegades & Heretics*
  evidence: The Renegades' 7th edition book
  changes:
    - {at: Malcador Defender, set: price, from: 37, to: 275}

- erratum: Inquisitors and Acolytes start in the armour that is free
  books: Inquisition*
  evidence: They start in an upgrade, so a Malleus Inquisitor costs 65. In the 7th edition file he costs 25
  changes:
    - {at: Ordo Malleus Inquisitor > Armour, set: default, from: Terminator Armour, to: Carapace Armour}
    - {at: Henchman > Armour, set: default, from: Carapace Armour, to: Flak Armour}

- erratum: A Valkyrie starts with its free missiles
  books: Inquisition*
  evidence: It starts with an upgrade for 30 points, which it does not in the 7th edition file
  changes:
    - {at: "* > Valkyrie > Wing-mounted Weapons", set: default, from: "*Rocket Pods", to: "*Missiles"}

- erratum: Marneus Calgar allows three Honour Guard Squads
  books: "Space Marines: Codex*"
  evidence: BSData's accepted change 216
  changes:
    - at: Honour Guard Squad
      modifier: at most in an army
      counting: Marneus Calgar*
      set: value
      from: 1
      to: 3

- erratum: A Whirlwind Scorpius costs 125
  books: Dark Angels*
  evidence: BSData's report 310, and every other book that has it
  changes:
    - {at: "*Whirlwind Scorpius", set: price, from: 115, to: 125}

- erratum: An allied Belial, Sammael or Azrael leaves Deathwing and Ravenwing in their usual roles
  books: Dark Angels*
  evidence: They are Troops only in a primary detachment, so an allied one could have none at all
  changes:  # codex rules move them in a primary detachment
    - at: [Deathwing Terminator Squad, Ravenwing Attack Squadron]
      modifier: at most in an army
      counting: Azrael
      drop: true

- erratum: Ghost Warriors can have the two Wraithlords that they need
  books: ["Eldar: Codex*", "Eldar: Supplement - Iyanden*"]
  evidence: The formation asks for at least two and at most one
  changes:
    - {at: Ghost Warriors > Wraithlord, set: at most, from: 1, to: 2}

- erratum: Every Overlord may have a Royal Court
  books: "Necrons: Codex*"
  evidence: The book gives one to each, and two detachments can hold more than two Overlords
  changes:
    - {at: Royal Court, set: at most in an army, from: 2, to: no limit}

- erratum: A Sky Talon starts with its free missiles
  books: "Astra Militarum: IA03.2*"
  evidence: It starts with an upgrade for 30 points, in place of the missiles that it comes with
  changes:
    - {at: Valkyrie Sky Talon > Ordnance, set: default, from: "*Rocket Pods", to: "*Missiles"}

- erratum: Kabalite Warriors can take their heavy weapons, and Wyches their Wych weapons
  books: Dark Eldar*
  evidence: Each limit counts the model inside itself, where it never is. Its other terms count in the squad
  changes:
    - at: Kabalite Warriors > Kabalite Warrior with heavy weapon
      modifier: at most
      set: scope
      from: Kabalite Warrior with heavy weapon
      to: parent
    - at: Wyches > Wych with Wych Weapon
      modifier: at most
      set: scope
      from: Wych with Wych Weapon
      to: parent

- erratum: A Venerable Dreadnought has its arms, and a Formosan Banisher a melee weapon
  books: Grey Knights*
  evidence: Each must choose one from a group that allows an army none. The plain Dreadnought's has no such limit
  changes:
    - {at: Venerable Dreadnought > * Arm, set: at most in an army, from: 0, to: no limit}
    - {at: "* > Banisher > Melee Weapon", set: at most in an army, from: 0, to: no limit}

- erratum: Elam Courbray's Command Squad can take jump packs
  books: "*Siege Assault Vanguard*"
  evidence: They ask that he be their parent, which is the squad
  changes:
    - at: "* > Jump Packs, Fire Hawks (FW)"
      modifier: at most
      when: [{within: "Knight Captain Elam Courbray*"}]

- erratum: A Chaos champion starts with a bolt pistol
  books: Chaos Space Marines*
  evidence: The Chosen Champion of the same file. The others have no default, and start with two blades
  batch: 2
  changes:
    - {at: "* > *Champion > Weapon Choice", set: default, from: none, to: Bolt Pistol}
