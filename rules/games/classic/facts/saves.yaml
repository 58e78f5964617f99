# Wargear that gives a save. One that holds only at times, as against shooting, is left to its text.

- of: ["*Storm Shield*", "*Stormshield*", "*TH SS", "*The Shield Eternal", "*Anvil Shield"]
  stats: {Save: 3++}
- {of: [Shadow Field, Shadowfield], stats: {Save: 2++}}  # until it fails, as the odds say
- of: [Storm Shield, Displacer Field, Kesares Mantle, "* Kesares Mantle", Armour of Fate,
       Armour of the Last Runes, MV52 Shield Generator, The Impossible Robe, Timesplinter Cloak]
  worn: true
  stats: {Save: 3++}
- of: [Iron Halo, Rosarius, Belt of Russ, Wolf Amulet, Sigil of Corruption, Conversion Field,
       Night Halo, Lion Helm, Rune Armour, Runesuit, Forceshield, Force Shield, Shield Generator,
       Battle Fortune, Desvalles Holy Circle, Crown of the Blasphemer, Crown of the Crimson King,
       HoC Power Field, HoC The Deathmask of Ollanius, Ghost Axe and Force*hield]
  worn: true
  stats: {Save: 4++}
- of: [Refractor Field, Refractor Feild, Aura of Dark Glory, Brute Shield, Holo Suit, Scattershield,
       Shimmershield, "* and Scattershield", "* and Shimmershield", Riptide Shield Generator,
       Wraithshield, Talisman of Arthas Moloch, Talisman of Sundered Souls, Indynabula Array,
       Voltagheist Field, Mag-inverter Shield, Armour of Shrieking Souls, "* Brute Shield",
       XV22 Stealth Battlesuit]
  worn: true
  stats: {Save: 5++}
- of: [Combat Shield, "*Combat Shield*", Skull of Petronella the Pious, Sicarian Battle Armour]
  worn: true
  stats: {Save: 6++}

# Models whose own rules give one, which their lines leave out
- {of: [Zoanthrope, Neurothrope], stats: {Save: 3++}}
- {of: [Lelith Hesperax], stats: {Save: 4++}}
- {of: [Nemesis Dreadknight, Custodian Guard Squad], stats: {Save: 5++}}
- {of: [Seraphim Squad, Sororitas Command Squad > Celestian*], rules: [Shield of Faith]}

# Those that changed with their codex
- {of: [Cybork Body, Cybork Bodies], edition: 6e, stats: {Save: 5++}}
- {of: [Phase Shifter], edition: 6e, stats: {Save: 3++}}
- {of: [Phase Shifter, Clone Field, Clonefield], edition: 7e, stats: {Save: 4++}}
- {of: [Phase Shifter], book: Dark Harvest, stats: {Save: 3++}}
- {of: ["*Dispersion Shield"], edition: 6e, book: Necrons, stats: {Save: 4++}}
- {of: ["*Dispersion Shield"], edition: 7e, book: "Necrons: Codex", stats: {Save: 3++}}

# Armour
- {of: [Runic Terminator Armour], stats: {Save: 2+/4++}}
- of: [Armour of Faith, Relic Armour of Faith, Armour of Saint Katherine, "*Armour of Russ",
       "*Armour of Asvald Stormwrack"]
  worn: true
  stats: {Save: 2+/4++}
- {of: ["*Armour of Antilochus"], stats: {Save: 2+/5++}}
- {of: ["*The Armour Indomitus", The Armor Indomitus, Armour Indomitus], stats: {Save: 2+/6++}}
- of: [Daemonheart, Fleshmetal Exoskeleton, The Drakescale Plate, Stormbolt Plate,
       The Reliquary Armour, Raiment of Technomartyr, "*The Nightmare Shroud", Sempiternal Weave,
       "*The Armour of Shadows", Executioners Armour]
  stats: {Save: 2+}
- of: [Warp-forged Armour, Armour of Scorn, The Blood-forged Armour, Shield Vanes,
       Daemon Prince* > Power Armour]
  stats: {Save: 3+}
- {of: [Ghostplate Armour, "*The Armour of Misery"], stats: {Save: 4+/6++}}
- of: [Eavy Armour, Eavy Armour for Mob, Ard Boyz, Carapace Armour for Squad,
       Carapace Armour for Unit]
  stats: {Save: 4+}
