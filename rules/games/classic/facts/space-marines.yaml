- {of: [Drop Pod], transport: {seats: 10, instead: [Dreadnought, Thunderfire Cannon]}}
- {of: [Land Speeder Storm], edition: 7e, transport: {seats: 5, bulky: false, only: [Scouts]}}
- {of: [Thunderfire Cannon, Thunderfire Cannons], keywords: [Thunderfire Cannon]}
- {of: [Hecaton Aiakos*, Brayarth Ashmantle*], keywords: [Dreadnought], named: true}

# The 2013 codex's file
- {of: [Devastator Squad, Vanguard Veteran Squad], edition: 6e, book: Codex, becomes: [Infantry]}
- {of: [Crusader Squad, Honour Guard Squad], edition: 6e, book: Codex, types: [Infantry], models: 0}
- of: [Crusader Squad, Honour Guard Squad, Centurion Assault Squad, Centurion Devastator Squad,
       Assault Squad, Tactical Squad, Vanguard Veteran Squad, Terminator Squad,
       Terminator Assault Squad]
  rules: [And They Shall Know No Fear]
- {of: [Shadow Captain*Shrike*], rules: [Infiltrate, Stealth]}
- {of: [Siege Mantlets], rules: [Bulky]}
- {of: [Neophytes], is: model}
- {of: [Sword Brother], edition: 6e, is: promotion, types: [Infantry, Character]}
- {of: [Biker Veteran Sgt, Sergeant Telion], edition: 6e, book: Codex, is: promotion}
- {of: [Thunderfire Cannon], edition: 6e, book: Codex, models: 2}
- {of: [High Marshal Helbrecht], types: [Infantry, Character]}
- {of: [Devastator Placeholder], is: unit}

# The 2015 codex's file sells a Captain inside a Captain
- {of: [Captain], edition: 7e, is: unit}
- of: [Captain > Captain, Space Marine Captain > Captain, Terminator Captain > Captain]
  edition: 7e
  is: model
- of: [Captain > Captain, Captain Centos]
  edition: 7e
  types: [Infantry, Character]
  rules: [Independent Character]
- of: [Captain > Chapter Master, Captain > Terminator Armour, Captain > Power Armour]
  edition: 7e
  is: promotion
- of: [Sergeant Chronus > Rhino, Sergeant Chronus > *Razorback, Sergeant Chronus > Land Raider*]
  edition: 7e
  is: promotion
- {of: [Sergeant Chronus Ultramarines], edition: 7e, becomes: [Character]}
- {of: [Astral Claws Chapter Support], is: container}

# Named characters
- of: [Captain Cato Sicarius*, Captain Darnath Lysander*, Captain Lysander*, Chaplain Cassius*,
       Chaplain Grimaldus*, Chief Librarian Tigurius*, High Marshal Helbrecht*, KorSarro Khan*,
       Marneus Calgar*, Pedro Kantor*, Vulkan HeStan*, The Emperors Champion*, Sergeant Telion*,
       Sergeant Chronus*, Brother-Sergeant Chronus, Captain Corien Sumatris*, Lugft Huron*,
       Chaplain Dreadnought Titus*, Captain Centos]
  named: true
- {of: [Ahazra Redth, Captain Mordaci Blaylock], rules: [Independent Character]}
- of: [Captain Darnath Lysander*, Captain Lysander*, Armour of Antilochus, "*Armour of Antilochus",
       Lord Asterion Moloc*, Lord High Commander Carab Culln*, Tyberos the Red Wake*,
       Captain Mordaci Blaylock*, Lugft Huron*, The Red Brethren Carcharodons]
  rules: [Bulky, Deep Strike, Relentless]
  keywords: [Terminator]
- of: [Moondrakken, Moondrakkan, Relic Moondrakkan, "*Wrath of the Heavens*"]
  becomes: [Bike]
  stats: {T: "+1"}
- {of: ["*Ravens Fury*"], becomes: [Jump, Infantry]}
- {of: [Sergeant Telion*], edition: 7e, joins_only: [Scouts]}
- {of: [High Chaplain Thulsa Kane*], warlord: must}
- of: [Chief Librarian Tigurius*]
  edition: 6e
  disciplines: [Biomancy, Divination, Pyromancy, Telekinesis, Telepathy]

# One name for those that the files call differently
- {of: [Brother-Sergeant Chronus], unique: sergeant chronus}
- {of: [Captain Darnath Lysander*], unique: captain lysander}
- {of: [Captain Cato Sicarius*], unique: captain sicarius}
- {of: [Shadow Captain Kayvaan Shrike*], unique: shadow captain shrike}
- {of: [The Armor Indomitus], unique: the armour indomitus}
- of: [Standard of Emperor Ascendant, "*Standard of the Emporer Ascendant"]
  unique: standard of the emperor ascendant

# The data opens them for a Techmarine alone. A codex rule counts Masters of the Forge too.
- {of: [Servitors], edition: 6e, unlimited: true}

# Stat lines that the 2013 codex's file lacks, from its supplements' and the 2015 codex's
- {of: [Centurion], edition: 6e, line: 4 4 5 5 2 4 1 8 2+}
- {of: [Centurion Sergeant], edition: 6e, line: 4 4 5 5 2 4 2 9 2+}
- {of: [Initiates], edition: 6e, line: 4 4 4 4 1 4 1 8 3+}
- {of: [Neophytes], edition: 6e, line: 3 3 4 4 1 4 1 8 4+}  # as that book's Scouts
- {of: [Sword Brother], edition: 6e, line: 4 4 4 4 1 4 2 9 3+}
- {of: [Honour Guard], edition: 6e, line: 4 4 4 4 1 4 2 10 2+}
- {of: [Chapter Champion], edition: 6e, line: 5 4 4 4 1 4 3 10 2+}
- {of: [High Marshal Helbrecht], edition: 6e, line: 6 5 4 4 4 5 4 10 2+/4++}
- of: [Terminator Assault Squad > Terminators, Terminator Assault Squad > Terminator Sergeant]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 2+/5++
