# Marks. Cult troops and the gods' champions have theirs from the start.
- {of: [Mark of Khorne], rules: [Mark of Khorne, Counter-attack, Rage]}
- {of: [Mark of Nurgle], rules: [Mark of Nurgle], stats: {T: "+1"}}
- {of: [Mark of Slaanesh], rules: [Mark of Slaanesh], stats: {I: "+1"}}
- {of: [Mark of Tzeentch], rules: [Mark of Tzeentch]}
- of: [Khorne Berzerkers, Khorne Berserkers, Berzerkers, Kharn the Betrayer, Zhufor*,
       Skulltakers Bodyguard]
  rules: [Mark of Khorne]
- {of: [Plague Marines, Typhus, Necrosius*], rules: [Mark of Nurgle]}
- {of: [Noise Marines, Lucius the Eternal], rules: [Mark of Slaanesh]}
- of: [Thousand Sons, Rubric Marines, Ahriman, Scarab Occult Terminators, Exalted Sorcerer,
       Tzaangors]
  rules: [Mark of Tzeentch]
- of: [Chaos Lord, Chaos Space Marines, Chaos Cultists, Chaos Terminators, Chaos Bikers,
       Chaos Spawn, Possessed, Raptors, Warp Talons]
  book: Daemonkin
  rules: [Mark of Khorne]
# He bears all four Marks, so none bars him from a unit.
- of: [Abaddon the Despoiler]
  rules: [Mark of Chaos Ascendant]
  lacks: [Mark of Khorne, Mark of Nurgle, Mark of Slaanesh, Mark of Tzeentch]
  warlord: must

# Daemons, by their god
- of: &khorne [Bloodletters*, Bloodcrushers*, Flesh Hounds*, Herald of Khorne, Skulltaker, Karanak,
               "*Bloodthirster*", Skarbrand, Skarbarand, Skull Cannon*, Blood Throne*]
  rules: [Daemon, Daemon of Khorne, Deep Strike]
- of: &nurgle [Plaguebearers*, Nurglings, Beast of Nurgle, Beasts of Nurgle, Plague Drones*,
               Herald of Nurgle, Epidimius, Epidemius, Great Unclean One, Kugath*]
  rules: [Daemon, Daemon of Nurgle, Deep Strike]
- of: &slaanesh [Daemonettes*, Fiends of Slaanesh, Seekers of Slaanesh, Seeker Cavalcade,
                 Hellflayer*, Herald of Slaanesh, The Masque*, Keeper of Secrets]
  rules: [Daemon, Daemon of Slaanesh, Deep Strike]
- of: &tzeentch ["* Horrors*", Flamers of Tzeentch, Screamers*, Burning Chariot*,
                 Herald of Tzeentch, The Changeling, The Blue Scribes, Lord of Change,
                 Kairos Fateweaver, Exalted Flamer of Tzeentch]
  rules: [Daemon, Daemon of Tzeentch, Deep Strike]
- {of: *khorne, book: Chaos Daemons, rules: [Daemonic Instability]}
- {of: *nurgle, book: Chaos Daemons, rules: [Daemonic Instability]}
- {of: *slaanesh, book: Chaos Daemons, rules: [Daemonic Instability]}
- {of: *tzeentch, book: Chaos Daemons, rules: [Daemonic Instability]}
- of: [Chaos Furies, Daemon Prince*]
  book: Chaos Daemons
  rules: [Daemon, Daemonic Instability, Deep Strike]
- {of: [Herald], book: Daemonkin, rules: [Daemon, Daemon of Khorne, Deep Strike]}
- of: [Daemon of Khorne, Daemon Prince > Khorne, Daemon Prince of Khorne]
  rules: [Daemon of Khorne]
- of: [Daemon of Nurgle, Daemon Prince > Nurgle, Daemon Prince of Nurgle]
  rules: [Daemon of Nurgle]
- of: [Daemon of Slaanesh, Daemon Prince > Slaanesh, Daemon Prince of Slaanesh]
  rules: [Daemon of Slaanesh]
- of: [Daemon of Tzeentch, Daemon Prince > Tzeentch, Daemon Prince of Tzeentch]
  rules: [Daemon of Tzeentch]
- {of: [Daemonic Heralds], is: container}
- {of: [Exalted Flamer of Tzeentch], rules: [Independent Character]}
- {of: [Kairos Fateweaver, Lord of Change], types: [Flying Monstrous Creature, Character]}
- {of: [Bloodthirster, Great Unclean One, Keeper of Secrets, Lord of Change], unlimited: true}
- {of: ["*Chariot*", Hellflayer*, Blood Throne*], typed: Chariot, transport: null}
- of: [Exalted Alluress, Burning Chariot* > Exalted Flamer]  # riders, whom the data sells as wargear
  cells: {Save: -/5++}
  wrong: ["-"]
- {of: [Blood Throne* > Herald of Khorne], cells: {Save: 6+/5++}, wrong: [6+]}
- {of: [Blood Throne > Herald, Blood Throne of Khorne > Herald of Khorne], is: wargear}

# Mounts and wings
- {of: [Juggernaut, Juggernaut of Khorne], becomes: [Cavalry], stats: {T: "+1", W: "+1", A: "+1"}}
- {of: [Steed of Slaanesh], becomes: [Cavalry], rules: [Acute Senses, Outflank], stats: {A: "+1"}}
- {of: [Disc of Tzeentch, Disc of Tzeetch], becomes: [Jetbike], stats: {T: "+1", A: "+1"}}
# The data's own modifiers look for his Disc in the wrong place. In lower case, these columns are
# not taken for the ones that it changes; as set values, they hold if it is mended.
- {of: [Ahriman > Disc of Tzee*], edition: 7e, stats: {t: "5", a: "4"}}
- {of: [Palanquin of Nurgle], rules: [Very Bulky], stats: {W: "+2", A: "+1"}}
- {of: [Wings, Daemonic Flight], becomes: [Flying Monstrous Creature]}

# Chaos Space Marines
- of: [Abaddon the Despoiler, Typhus, Zhufor*, Skulltakers Bodyguard]
  rules: [Bulky, Deep Strike, Relentless]
  keywords: [Terminator]
- {of: [Obliterators, Obliterator, Mutilators, Mutilator], rules: [Bulky, Deep Strike]}
- {of: [Zhufor* > Skulltakers Bodyguard], is: unit}
- {of: [Heavy Weapon Terminator], is: model}
- {of: [Champions Upgrade], is: promotion, types: [Character]}
- {of: [Possessed Champion, Plague Zombie Champion], edition: 6e, is: promotion}
- {of: [Chaos Rapier], types: [Artillery]}
- {of: [Prophet of the Voices], joins_only: [Possessed]}
- of: ["*Dreadclaw*"]
  typed: Vehicle
  must_reserve: deep strike
  rules: [Deep Strike]
  transport: {seats: 10, instead: [Dreadnought]}
- of: [Kharybdis Assault Claw]
  must_reserve: deep strike
  rules: [Deep Strike]
  transport: {seats: 20, also: {Artillery: 1}, instead: [Dreadnought]}
- {of: ["*Proteus > Ark of Unnameable Horror"], is: wargear, transport: {seats: 8}}
- {of: [Magnus the Red], character: true}
- {of: [Samus], must_reserve: deep strike}
- of: [Arkos the Faithless*, Necrosius*, Zhufor*, Vrosh Tattersoul, Magnus the Red, Skulltaker,
       Samus, Mamon*, Uraka*, Corbax Utterblight, Anggrath*, Scabeiathrax*, Zarakynel,
       Aetaosraukeres]
  named: true
- {of: [Skulltakers Bodyguard > Skulltaker], named: false, lacks: [Daemon, Daemon of Khorne]}

# Psykers
- {of: [Additional Mastery Level], extra_mastery: 1}
- {of: [Daemon Prince > Mastery Level], extra_mastery: 1}
- {of: [Sorcerer, Herald of Tzeentch, Great Unclean One, Keeper of Secrets, Kugath*], mastery: 1}
- {of: [Lord of Change, Exalted Sorcerer, Necrosius*], mastery: 2}
- {of: [Kairos Fateweaver, "*Aetaosraukeres"], mastery: 4}
- {of: [Huron Blackheart], mastery: 1}
- of: [Sorcerer, Ahriman, Daemon Prince > Mastery Level*]
  edition: 6e
  disciplines: [Biomancy, Pyromancy, Telepathy]
- of: [Sorcerer, Daemon Prince > Mastery Level*]
  edition: 7e
  disciplines: [Biomancy, Pyromancy, Telepathy, Daemonology (Sanctic), Daemonology (Malefic),
                Ectomancy, Geomortis, Heretech, Sinistrum]
- {of: [Typhus], disciplines: [Nurgle]}
- {of: [Aspiring Sorcerer], edition: 6e, disciplines: [Tzeentch]}
- {of: [Herald of Tzeentch, Lord of Change], edition: 6e, disciplines: [Change, Divination]}
- of: [Herald of Tzeentch, Lord of Change]
  edition: 7e
  disciplines: [Change, Divination, Daemonology (Malefic)]
- {of: [Kairos Fateweaver], disciplines: [Change, Biomancy, Divination, Pyromancy, Telepathy]}
- {of: [Pink Horrors*], disciplines: [Change], charge_at: [11, 16]}
- {of: [Blue Horrors*], charge_at: [11]}
- of: [Great Unclean One, Herald of Nurgle > Psyker*]
  edition: 6e
  disciplines: [Plague, Biomancy]
- of: [Great Unclean One, Herald of Nurgle > Psyker*]
  edition: 7e
  disciplines: [Plague, Biomancy, Daemonology (Malefic)]
- of: [Keeper of Secrets, Herald of Slaanesh > Psyker*]
  edition: 6e
  disciplines: [Excess, Telepathy]
- of: [Keeper of Secrets, Herald of Slaanesh > Psyker*]
  edition: 7e
  disciplines: [Excess, Telepathy, Daemonology (Malefic)]

# The 7th edition files offer these in groups that they leave empty
- of: [Chaos Lord > Bolt Pistol, Chaos Lord > Close Combat Weapon, "*Champion > Bolt Pistol",
       "*Champion > Close Combat Weapon", Sorcerer > Bolt Pistol, Sorcerer > Force Stave,
       Aspiring Sorcerer > Force Stave, Dark Apostle > Bolt Pistol, Bloodthirster* > Axe of Khorne,
       "*Bloodthirster > Axe of Khorne"]
  edition: 7e
  standard: true
- {of: [Plague Champion > Close Combat Weapon], standard: false}  # he has a plague knife
- {of: [Chaos Terminators > Terminator with Heavy Weapon], edition: 7e, is: model}
