# Craftworlds, Corsairs and Harlequins
- {of: [Wave Serpent], transport: {seats: 12}}
- {of: [Falcon], edition: 6e, transport: {seats: 6, bulky: false}}
- {of: [Corsair Falcon], edition: 7e, transport: {seats: 6}}
- {of: [Corsair Venom], transport: {seats: 5}}
- {of: ["*Vampire Raider"], transport: {seats: 30, many_units: true}}
- of: [Cobra, Scorpion, Lynx, Vampire Hunter, Vampire Raider, Phantom Titan, Revenant Titan]
  unlimited: true
- {of: [Wraithguard, Wraithblades], rules: [Bulky]}

# Wargear
- of: [Eldar Jetbike, Eldar Jetbikes, Skyrunner Jetbike]
  becomes: [Eldar Jetbike]
  stats: {T: "+1", Save: 3+}
- {of: [Warlock Conclave > Eldar Jetbikes, Formation Wide Jetbikes], is: wargear}
- {of: [Autarch > Swooping Hawk Wings], becomes: [Jump, Infantry]}
- of: [Autarch > Warp Jump Generator, Corsair Jet Pack, Corsair Jet Packs, Corsair Jetpacks]
  becomes: [Jet Pack, Infantry]
- {of: [Mantle of the Laughing God], lacks: [Independent Character]}
- {of: [Exarch, Fighter Ace], named: false}

# Squads
- {of: [Warlock Conclave], edition: 7e, mastery_at: [4, 7]}
- {of: [Blade Sworn, Corsair Prince, Corsair Void Dreamer], edition: 6e, types: [Infantry]}
- {of: [Corsair Night Spinner, Black Guardian Vyper], types: [Vehicle, Fast, Skimmer]}
- {of: [Corsair Night Spinner], types: [Vehicle, Tank, Fast, Skimmer]}
- {of: [Vauls Wrath Support Battery > Support Weapon], types: [Artillery]}
- {of: [Harlequin], types: [Infantry]}
- {of: [Wraithseer], types: [Monstrous Creature, Character]}
- {of: [Deaths Companions, Company of the Threefold Stranger], book: Ynnari, models: 0}
- of: [Player *, Dusk, The Lambent Prince, "* > Warlock Leader", "* > Windrider Warlock"]
  is: model
- {of: [Felarch, Sybarite, Hekatrix, Dracon], character: true}
- {of: [Corsair Baron], rules: [Independent Character]}
- {of: [Illic Nightspear*], rules: [Infiltrate]}
- {of: [Solitaire], unjoinable: true, named: true}
- {of: [Avatar of Khaine, The Avatar of Khaine], unique: avatar of khaine}
- of: [Warlocks > Warlock]
  edition: 6e
  character: true
  detaches: true
  joins_only: [Guardian Defenders, Storm Guardians, Windrider Jetbike Squadron,
               Vaul's Wrath Support Battery]

# Psykers
- {of: [Shadowseer], mastery: 1}
- {of: [Corsair Void Dreamer], edition: 6e, mastery: 1}
- {of: [Corsair Void Dreamer > Mastery Level], edition: 7e, mastery: 0, extra_mastery: 1}
- {of: [Corsair Prince], mastery: 0, lacks: [Psyker]}
- {of: [Farseer, Eldrad Ulthran], edition: 6e, disciplines: [Divination, Runes of Fate, Telepathy]}
- {of: [Spiritseer], edition: 6e, disciplines: [Runes of Battle, Telepathy]}
- {of: [Warlock], edition: 6e, disciplines: [Runes of Battle]}
- {of: [The Yncarne*], must_reserve: deep strike}

# Forge World and the Ynnari
- {of: [Fire Storm, Corsair Firestorm], edition: 6e, transport: {seats: 6, never: [Wraithguard]}}
- {of: [Wraithguard, Wraithblades], keywords: [Wraithguard], edition: 6e}
- of: ["*Vampire Raider > *Phoenix Missile Launcher", "*Vampire Raider > *Pulsar"]
  is: wargear
  transport: {seats: 20, many_units: true}
- of: [Skyreaver Raiding Echelon > Vampire Raider]
  transport: {seats: 30, also: &guns {Artillery: 1, Support Weapon: 3}, many_units: true}
- of: ["Skyreaver Raiding Echelon > Vampire Raider > *Phoenix Missile Launcher",
       "Skyreaver Raiding Echelon > Vampire Raider > *Pulsar"]
  transport: {seats: 20, also: *guns, many_units: true}
- {of: [Autarch > Shadow Spectre Jet Pack*], becomes: [Jet Pack, Infantry]}
- of: [Corsair Prince > Cloud Dancer, Corsair Baron > Cloud Dancer, Corsair Void Dreamer > Cloud Dancer]
  is: wargear
  becomes: [Eldar Jetbike]
- {of: [Multiphase Key Generator, Traveller of Forgotten Paths], rules: [Deep Strike]}
- {of: [Corsair Wasp Assault Squadron], edition: 6e, rules: [Deep Strike]}
- {of: ["*The Lost Shroud"], lacks: [Independent Character]}
