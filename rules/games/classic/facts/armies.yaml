# Which faction a book belongs to, by words in its title (the first faction that fits), and which
# files of facts hold for it besides common, saves, markers, gaps, standard-issue and
# forge-world.
factions:
  Black Templars: {books: [Black Templars], facts: [imperium, astartes, space-marines]}
  Blood Angels:
    books: [Blood Angels]
    facts: [imperium, astartes, blood-angels, blood-angels-2010]
  Dark Angels: {books: [Dark Angels], facts: [imperium, astartes, dark-angels]}
  Space Wolves: {books: [Space Wolves], facts: [imperium, astartes, space-wolves]}
  Grey Knights: {books: [Grey Knights], facts: [imperium, astartes, inquisition]}
  Deathwatch: {books: [Deathwatch], facts: [imperium, astartes]}
  Fallen Angels: {books: [Fallen Angels], facts: [imperium, astartes]}
  Legion of the Damned: {books: [Legion of the Damned], facts: [imperium, astartes]}
  Chaos Space Marines: {books: [Chaos Space Marines], facts: [chaos]}
  Space Marines:
    books: [Space Marines, Tyrant's Legion]
    facts: [imperium, astra-militarum, astartes, space-marines]
  Astra Militarum: {books: [Astra Militarum, Imperial Guard], facts: [imperium, astra-militarum]}
  Militarum Tempestus: {books: [Militarum Tempestus], facts: [imperium, astra-militarum]}
  Adepta Sororitas: {books: [Adepta Sororitas, Sisters of Battle], facts: [imperium]}
  Inquisition: {books: [Inquisition], facts: [imperium, astartes, inquisition]}
  Imperial Knights: {books: [Imperial Knights], facts: [imperium]}
  Skitarii: {books: [Skitarii], facts: [imperium]}
  Cult Mechanicus: {books: [Cult Mechanicus], facts: [imperium]}
  Officio Assassinorum: {books: [Assassin], facts: [imperium]}
  Adeptus Custodes: {books: [Custodes], facts: [imperium, astartes]}
  Sisters of Silence: {books: [Sisters of Silence], facts: [imperium]}
  Adeptus Astra Telepathica: {books: [Astra Telepathica], facts: [imperium, astra-militarum]}
  Aeronautica Imperialis: {books: [Aeronautica], facts: [imperium, astra-militarum]}
  Chaos Daemons: {books: [Chaos Daemons], facts: [chaos]}
  Khorne Daemonkin: {books: [Daemonkin], facts: [chaos]}
  Renegade Knights: {books: [Renegade Knights], facts: [chaos]}
  Renegades and Heretics: {books: [Renegades], facts: [astra-militarum, chaos, renegades]}
  Ynnari: {books: [Ynnari], facts: [eldar, dark-eldar]}
  Harlequins: {books: [Harlequins], facts: [eldar]}
  Eldar Corsairs: {books: [Corsairs], facts: [eldar, dark-eldar]}
  Dark Eldar: {books: [Dark Eldar], facts: [dark-eldar]}
  Eldar: {books: [Eldar], facts: [eldar]}
  Necrons: {books: [Necrons], facts: [necrons]}
  Orks: {books: [Orks], facts: [orks]}
  Tau Empire: {books: [Tau Empire], facts: [tau]}
  Genestealer Cults: {books: [Genestealer Cults], facts: [astra-militarum, tyranids]}
  Tyranids: {books: [Tyranids], facts: [tyranids]}

# A book whose title has none of these words is a codex.
kinds:
  apocalypse: [Apocalypse]
  forge world: [" FW ", " IA0", " IA1", " IAS", "Corsairs"]
  supplement: [Supplement]
