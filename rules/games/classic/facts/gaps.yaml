# Figures that a file leaves out or gets plainly wrong. Each is its twin's in another file, unless
# it says that it is recalled.

# Hull Points
- of: [Rhino, Razorback, Predator, Vindicator, Dreadnought, Ironclad Dreadnought, Chimera, Raider,
       Stormraven Gunship, Colossus Bombard*, Skull Cannon of Khorne]
  cells: {HP: "3"}
- {of: [Deathstrike, Deathstrike Missile Launcher, The Dais of Destruction], cells: {HP: "3"}}  # recalled
- {of: [Land Raider Crusader, Land Raider Redeemer], cells: {HP: "4"}}
- {of: [Stormtalon Gunship], cells: {HP: "2"}}
- {of: [Dominus], cells: {HP: "6"}}
- {of: [Marauder Destroyer], cells: {HP: "9"}}
- {of: [Valkyrie, Vendetta, Steel Eagle], cells: {HP: "3"}, wrong: ["56"]}  # the page's number

# Other cells
- {of: [Chaos Predator], cells: {Front: "13"}, wrong: ["1"]}
- {of: [Chaos Comtemptor Dreadnaught], cells: {BS: "4"}}
- {of: [Kytan Daemon Engine*], cells: {BS: "3"}}
- of: [Stormraven Gunship, Stormtalon Gunship]
  edition: 6e
  cells: {Type: "Flyer, Hover"}
  wrong: ["Fast, Skimmer"]
- {of: [Helliarch], cells: {Save: 5+}, wrong: ["45"]}
- {of: [Void Dreamer], cells: {Save: -/4++}, wrong: [4+ Inv]}
- {of: [Commissar], edition: 6e, cells: {LD: "9"}, wrong: ["0"]}

# Whole lines. A building of 6th edition has no Hull Points
- {of: [Imperial Bastion, Fortress of Redemption], edition: 6e, line: 2 14 14 14 -}
- {of: [Canoness], line: 5 5 3 3 3 4 3 10 3+}
- {of: [Sororitas Command Squad > Celestian*], line: 4 4 3 3 1 3 2 9 3+}
- {of: [Dialogus, Hospitaller], line: 3 4 3 3 1 3 1 9 3+}
- {of: [Seraphim Squad], edition: 6e, line: 4 4 3 3 1 3 1 8 3+}
- of: [Drenn Redblade, Ennox Sorrlock, Rodricus Grytt, Vael Donatus, Zameon Gydrael]
  line: 4 4 4 4 1 4 2 9 3+
- {of: [Primaris Psyker], line: 4 4 3 3 2 3 2 9 5+}
- {of: [Commissar], book: Militarum Tempestus, line: 4 4 3 3 1 3 2 9 5+}
- {of: [Infantry Squad > Watchmaster], book: Death Korps, line: 4 3 3 3 1 3 2 8 5+}
- {of: [Deathwing Terminator Sgt], line: 4 4 4 4 1 4 2 9 2+/5++}
- {of: [Rhino], book: Dark Angels, line: 4 11 11 10 3}
- {of: ["*Sokar Pattern Stormbird"], line: 4 14 13 12 12}
- {of: [Support Weapon, Kannon w Grots, Lobba w Grots, Zzap Gun w Grots], line: "- - - 7 2 - - - 3+"}
- {of: [Renegade Heavy Ordnance Battery > Artillery Carriage], line: "- - - 7 4 - - - 3+"}
- {of: [Corsair Night Spinner], line: 4 12 12 10 3}
- {of: [Black Guardian Vyper], line: 4 10 10 10 2}
- {of: [Wrack with special weapon], line: 4 4 3 4 1 4 1 8 6+}
- {of: [Kabalite Warrior with *], edition: 7e, line: 4 4 3 3 1 5 1 8 5+}
- {of: ["*Trueborn with *"], edition: 7e, line: 4 4 3 3 1 5 2 9 5+}
- {of: [Strangleweb Termagant], line: 3 3 3 3 1 4 1 6 6+}
- {of: [Heavy Weapon Terminator], book: Daemonkin, line: 4 4 4 4 1 4 2 9 2+/5++}
