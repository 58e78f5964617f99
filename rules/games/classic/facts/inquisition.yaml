# The Grey Knights and the Inquisition. The 2011 codex's file has few profiles.
- of: [Grey Knight Strike Squad, Grey Knight Purgation Squad, Grey Knight Terminator Squad,
       Purifiers, Anarch Purifiers]
  edition: 6e
  types: [Infantry]
  models: 0
- {of: [Grey Knight Interceptor Squad], edition: 6e, types: [Jump, Infantry], models: 0}
- of: [Grey Knight*Squad > Storm Bolter and Nemesis*, "*Purifiers > Storm Bolter and Nemesis*"]
  edition: 6e
  is: model
- of: [Grey Knight Strike Squad > Psilencer, Grey Knight Strike Squad > Incinerator,
       Grey Knight Strike Squad > Psycannon, Grey Knight Purgation Squad > Psilencer,
       Grey Knight Purgation Squad > Incinerator, Grey Knight Purgation Squad > Psycannon,
       Grey Knight Interceptor Squad > Psilencer, Grey Knight Interceptor Squad > Incinerator,
       Grey Knight Interceptor Squad > Psycannon, "*Purifiers > Psilencer",
       "*Purifiers > Incinerator", "*Purifiers > Psycannon"]
  edition: 6e
  is: model
- of: [Justicar, Terminator Justicar, Justicar Thawn, Knight of the Flame]
  edition: 6e
  is: model
  character: true
- {of: [Justicar > *, Knight of the Flame > *, Justicar Thawn > *], edition: 6e, is: wargear}
- {of: [Ghost Knight with *], types: [Infantry], rules: [Bulky, Deep Strike, Relentless]}
- of: [Grey Knight Brother Captain, Librarian, Lord Commander Draigo, Techmarine]
  edition: 6e
  types: [Infantry, Character]
  rules: [Independent Character]
- {of: [Grand Master Mordrak, Castellan Crowe], edition: 6e, types: [Infantry, Character]}
- of: [Grand Master Mordrak, Castellan Crowe, Lord Commander Draigo, Justicar Thawn,
       Inquisitor Coteaz]
  named: true
- {of: [Inquisitor Karamazov, Inquisitor Valeria], named: true}
- of: [Grey Knight Brother Captain, Grey Knight Grand Master, Brother-Captain, Grand Master,
       Brother Captain Stern, Lord Commander Draigo, Kaldor Draigo, Grand Master Mordrak, Librarian,
       Paladins, Draigos Paladins, Paladin Squad, Grand Master Voldus*, Inquisitor Lord Hector Rex]
  rules: [Bulky, Deep Strike, Relentless]
  keywords: [Terminator]
  stats: {Save: 5++}
- {of: [Nemesis Dreadknight > Personal Teleporter], becomes: [Jump, Monstrous Creature]}
- {of: [Extermination Force, Dreadknight Breathren], is: container}
- of: [Inquisitor Karamazov, Inquisitor Valeria, Inquisitor Coteaz, Ordo * Inquisitor]
  edition: 6e
  book: Grey Knights
  types: [Infantry, Character]
  rules: [Independent Character]
- {of: [Inquisitor Karamazov], rules: [Extremely Bulky]}
- {of: [Inquisitor], edition: 6e, book: Grey Knights, is: unit}
- {of: ["*Inquisitorial Henchmen Warband"], is: unit}
- of: ["*Warband > Arco Flagellant", "*Warband > Banisher", "*Warband > Crusader",
       "*Warband > Daemonhost", "*Warband > Death Cult Assassin", "*Warband > Servitor*",
       "*Warband > Jokaero Weaponsmith", "*Warband > Mystic", "*Warband > Psyker",
       "*Warband > Acolyte*"]
  types: [Infantry]
- {of: [Chimera], types: [Vehicle, Tank, Transport], transport: {seats: 12}}
- {of: [Major Markus Durra], is: model}

# Psykers
- {of: [Psyker], mastery: 1}
- {of: [Librarian], mastery: 2}
- of: [Brother-Captain, Brotherhood Champion, Techmarine, Nemesis Dreadknight]
  edition: 7e
  mastery: 1
- of: [Grand Master, Brother Captain Stern, Kaldor Draigo, Castellan Crowe, Inquisitor Coteaz]
  edition: 7e
  mastery: 2
- of: [Strike Squad, Terminator Squad, Interceptor Squad, Purgation Squad, Paladin Squad]
  edition: 7e
  rules: [Brotherhood of Psykers]
  mastery: 1
- {of: [Purifier Squad], edition: 7e, rules: [Brotherhood of Psykers], mastery: 2}
- of: [Librarian, Inquisitor Coteaz, Ordo * Inquisitor > Psyker*]
  edition: 6e
  disciplines: [Divination, Pyromancy, Telekinesis]
- of: [Librarian, Grand Master, Brother-Captain, Inquisitor Coteaz, Ordo * Inquisitor > Psyker*]
  edition: 7e
  disciplines: [Divination, Pyromancy, Telekinesis, Telepathy, Daemonology (Sanctic)]

# Stat lines, from the Inquisition's file and the 7th edition's. Mordrak's, Draigo's, Thawn's and
# Valeria's are recalled.
- of: [Grey Knight Strike Squad > Psilencer, Grey Knight Strike Squad > Incinerator,
       Grey Knight Strike Squad > Psycannon, Grey Knight Purgation Squad > Psilencer,
       Grey Knight Purgation Squad > Incinerator, Grey Knight Purgation Squad > Psycannon,
       Grey Knight Interceptor Squad > Psilencer, Grey Knight Interceptor Squad > Incinerator,
       Grey Knight Interceptor Squad > Psycannon, Grey Knight*Squad > Storm Bolter and Nemesis*]
  edition: 6e
  called: Grey Knight with *
  line: 4 4 4 4 1 4 1 8 3+
- {of: [Justicar], edition: 6e, line: 4 4 4 4 1 4 2 9 3+}
- of: [Grey Knight Terminator Squad > Terminators, Terminator Justicar, Ghost Knight with *]
  edition: 6e
  line: 4 4 4 4 1 4 2 9 2+/5++
- {of: [Justicar Thawn], line: 5 4 4 4 1 4 2 9 2+/5++}
- {of: [Grey Knight Brother Captain], line: 6 5 4 4 3 5 3 10 2+/4++}
- {of: [Grand Master Mordrak], line: 6 6 4 4 4 5 3 10 2+/4++}
- {of: [Lord Commander Draigo], line: 7 6 5 5 4 5 4 10 2+/3++}
- {of: [Librarian], edition: 6e, line: 5 4 4 4 2 4 2 10 2+/5++}
- {of: [Techmarine], edition: 6e, line: 4 4 4 4 1 4 1 8 2+}
- {of: [Ordo Malleus Inquisitor, Ordo Hereticus Inquisitor, Ordo Xenos Inquisitor], edition: 6e,
   line: 4 4 3 3 3 4 3 10 4+}
- {of: [Inquisitor Karamazov], edition: 6e, line: 4 4 5 5 4 4 3 10 2+}
- {of: [Inquisitor Valeria], line: 4 4 3 3 3 4 3 10 3+/4++}
- of: ["*Warband > Acolyte*", "*Warband > Mystic", "*Warband > Psyker", "*Warband > Banisher"]
  edition: 6e
  line: 3 3 3 3 1 3 1 8 5+
- {of: ["*Warband > Arco Flagellant"], edition: 6e, line: 5 1 5 3 1 3 4 8 -}
- {of: [Crusader], line: 4 3 3 3 1 3 1 8 5+/3++}
- {of: ["*Warband > Daemonhost"], edition: 6e, line: 3 3 4 4 1 3 1 8 -/5++}
- {of: ["*Warband > Death Cult Assassin"], edition: 6e, line: 5 3 4 3 1 6 2 8 5+/5++}
- {of: ["*Warband > Jokaero Weaponsmith"], edition: 6e, line: 1 3 2 3 1 3 1 8 -/5++}
- {of: ["*Warband > Servitor*"], edition: 6e, line: 3 3 3 3 1 3 1 8 4+}
