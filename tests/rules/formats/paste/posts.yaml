# Model-written, in the styles of forums and exports. The units are the reader's own, each as
# "name models/points", and were looked over by a model. `asks` holds the lines that are in doubt.

- id: 6e-adepta-sororitas-1
  data: 6e
  text: |
    Sisters of Battle
    Celestine
    Uriah
    10 Battle Sisters, flamer, heavy flamer
    5 Retributors, 4 heavy bolters
    8 Seraphim
    Exorcist
    Penitent Engine
    Inquisition allies:
    Coteaz
  units: >-
    Saint Celestine 1/135; Uriah Jacobus, Protector of the Faith 1/100; Battle Sister Squad 10/135;
    Retributor Squad 5/100; Seraphim Squad 8/120; Exorcist 1/125; Penitent Engine Squadron 1/80;
    Inquisitor Coteaz 1/100

- id: 6e-astra-militarum-1
  data: 6e
  text: |
    Astra Militarum (2014)
    Company Command Squad [60]
    Infantry Platoon:
     Platoon Command [30]
     3x Infantry Squad w/ lascannon [210]
     30 Conscripts [90]
    Veterans, 3 meltaguns [90]
    Chimera [65]
    Wyvern x2 [130]
    2 Priests [50]
  units: >-
    Company Command Squad 5/60; Platoon Command Squad 5/30; Infantry Squad 9/70; Infantry Squad
    9/70; Infantry Squad 9/70; Conscripts 30/90; Veterans 10/90; Chimera 1/65; Wyvern Battery 2/130;
    Ministorum Priest 1/25; Ministorum Priest 1/25

- id: 6e-blood-angels-1
  data: 6e
  text: |
    Blood Angels
    Mephiston 250
    10 Assault Marines, 2 meltaguns, power fist 235
    5 Assault Marines, flamer 105
    Sanguinary Priest, jump pack 75
    Baal Predator, HB sponsons 145
    Furioso Dreadnought 125
    5 Devastators, 4 ML 130
  units: >-
    Mephiston, Lord of Death 1/250; Assault Squad 10/235; Assault Squad 5/105; Sanguinary Priest
    1/75; Baal Predator 1/145; Furioso Dreadnought 1/125; Devestator Squad 5/130

- id: 6e-chaos-daemons-1
  data: 6e
  text: |
    Chaos Daemons
    Keeper of Secrets, ML3, 2 greater gifts
    Lord of Change, level 3, exalted gift
    20 Daemonettes
    10 Horrors
    10 Plaguebearers w/ icon
    15 Seekers
    3 Flamers
    Soul Grinder of Slaanesh, baleful torrent
    Skull Cannon
  units: >-
    Keeper of Secrets 1/260; Lord of Change 1/285; Daemonettes of Slaanesh 20/180; Pink Horrors of
    Tzeentch 10/90; Plaguebearers of Nurgle 10/100; Seekers of Slaanesh 15/180; Flamers of Tzeentch
    3/69; Soul Grinder of Chaos 1/170; Skull Cannon of Khorne 1/125

- id: 6e-chaos-space-marines-1
  data: 6e
  text: |
    CSM 1000
    Daemon Prince of Tzeentch, wings, power armour, black mace
    10 CSM, 2 plasma guns, VotLW, Rhino
    20 Cultists w/ 2 flamers
    6 Noise Marines, blastmaster
    Helldrake (baleflamer)
    5 Havocs, 4 autocannons
    Predator, TL lascannon, lascannon sponsons
  units: >-
    Daemon Prince 1/265; Chaos Space Marines 10/180; Chaos Rhino 1/35; Chaos Cultists 20/100; Noise
    Marines 6/142; Heldrake 1/170; Havocs 5/115; Chaos Predator 1/140

- id: 6e-chaos-space-marines-2
  data: 6e
  text: |
    +++ My Roster (300pts) +++
    +++ 300pt Chaos Space Marines: Codex (2012) Roster (Primary Detachment)) +++

    Chaos Space Marines: Codex (2012) (Primary Detachment) Selections:

    + HQ + (65pts)

    * Chaos Lord (65pts)
        (Champion of Chaos, Fearless, Independent Character)

    + Troops + (100pts)

    * Chaos Cultists (50pts)
        * Cultist Champion (14pts)
    * Chaos Cultists (50pts)

    + Fast Attack + (170pts)

    * Heldrake (170pts)
        Baleflamer
  units: >-
    Chaos Lord 1/65; Chaos Cultists 10/50; Chaos Cultists 10/50; Heldrake 1/170

- id: 6e-chaos-space-marines-3
  data: 6e
  text: |
    Chaos Space Marines
    Huron
    Chaos Lord - MoK, Juggernaut, Axe of Blind Fury, Sigil
    2 x 10 Cultists
    Thousand Sons x9
    4 Chaos Spawn
    5 Bikers - MoN, 2 meltas
    2 x Heldrake
    3 Obliterators - MoN
    Chaos Daemons allies
    Herald of Tzeentch
    10 Horrors
  units: >-
    Huron Blackheart 1/160; Chaos Lord 1/170; Chaos Cultists 10/50; Chaos Cultists 10/50; Thousand
    Sons 9/242; Chaos Spawn 4/120; Chaos Bikers 5/160; Heldrake 1/170; Heldrake 1/170; Obliterators
    3/228; Herald of Tzeentch 1/45; Pink Horrors of Tzeentch 10/90

- id: 6e-dark-angels-1
  data: 6e
  text: |
    Dark Angels
    Azrael
    Belial (TH/SS)
    Deathwing Terminator Squad: 2x TH/SS, 1x CML, chainfist
    Tactical Squad: 10 marines, plasma gun, missile launcher
    Ravenwing Attack Squadron: 6 bikes, 2 meltaguns, attack bike w/ MM
    Whirlwind
  units: >-
    Azrael 1/215; Belial 1/190; Deathwing Terminator Squad 5/260; Tactical Squad 10/170; Ravenwing
    Attack Squadron 7/236; Whirlwind 1/65

- id: 6e-dark-eldar-1
  data: 6e
  text: |
    Dark Eldar
    Baron Sathonyx
    Haemonculus w/ liquifier
    5 Warriors, blaster, Venom (extra splinter cannon)
    5 Wyches, haywire grenades, Raider
    4 Trueborn, 4 blasters, Venom
    3x Ravager, flickerfield
  units: >-
    Baron Sathonyx 1/105; Haemonculus 1/60; Kabalite Warriors 5/60; Venom 1/65; Wyches 5/60; Raider
    1/60; Kabalite Trueborn 4/108; Venom 1/55; Ravager 1/115; Ravager 1/115; Ravager 1/115

- id: 6e-dark-eldar-2
  data: 6e
  text: |
    Dark Eldar
    Archon with huskblade, soul trap, shadow field, combat drugs
    4 Incubi in Venom
    10 Kabalite Warriors with splinter cannon in a Raider with splinter racks
    3 Wracks
    9 Reaver Jetbikes, 3 heat lances
    Voidraven
    2 Ravagers
  units: >-
    Archon 1/145; Incubi 4/88; Venom 1/55; Kabalite Warriors 10/100; Raider 1/70; Wracks 3/30;
    Reaver Jetbikes 9/234; Voidraven Bomber 1/145; Ravager 1/105; Ravager 1/105

- id: 6e-eldar-1
  data: 6e
  text: |
    Eldar: Codex (2013) v19
    Eldrad
    Avatar
    5 Dire Avengers
    Wave Serpent - scatter lasers, shuriken cannon
    5 Wraithguard
    10 Guardians, starcannon
    6 Fire Dragons, exarch w/ firepike
    6 Swooping Hawks
    Fire Prism
    2 War Walkers, 4 scatter lasers
    Wraithknight, suncannon and scattershield
  units: >-
    Eldrad Ulthran 1/205; The Avatar of Khaine 1/195; Dire Avengers 5/65; Wave Serpent 1/130;
    Wraithguard 5/160; Guardian Defenders 11/110; Fire Dragons 6/157; Swooping Hawks 6/96; Fire
    Prism 1/125; War Walker Squadron 2/140; Wraithknight 1/280

- id: 6e-grey-knights-1
  data: 6e
  text: |
    Grey Knights
    Coteaz - 100
    Grand Master, rad grenades - 190
    10 Strike Squad, 2 psycannons, psybolt ammo - 240
    5 Terminators, psycannon - 225
    Dreadnought, 2x TL autocannons, psybolt ammo - 135
    Dreadknight, heavy incinerator, personal teleporter - 235
    Stormraven - 205
  units: >-
    Inquisitor 1/100; Grey Knight Grand Master 1/190; Grey Knight Strike Squad 10/240; Grey Knight
    Terminator Squad 5/225; Dreadnought 1/135; Nemesis Dreadknight 1/235; Stormraven Gunship 1/205

- id: 6e-imperial-guard-1
  data: 6e
  text: |
    Imperial Guard
    CCS, 4 melta, Chimera
    Vet squad, 3 plasma, Chimera w/ HF
    Platoon Command Squad, 4 flamers
    2x Infantry Squad, autocannon
    Marbo
    2 Vendettas
    Manticore
    LRBT w/ lascannon
    Aegis Defence Line w/ quad gun
  units: >-
    Company Command Squad 5/90; Chimera 1/55; Veteran Squad 10/115; Chimera 1/55; Infantry Squad
    9/60; Infantry Squad 9/60; Platoon Command Squad 5/50; Guardsman Marbo 1/65; Vendetta Gunship
    Squadron 2/260; Manticore Battery 1/145; Leman Russ Squadron 1/165; Aegis Defense Line 1/100

- id: 6e-imperial-guard-2
  data: 6e
  text: |
    Imperial Guard
    Lord Commissar, power fist
    Infantry Platoon
    Command squad w/ 2 grenade launchers
    4 Infantry squads each with autocannon and flamer
    2 Heavy weapon squads with mortars
    Storm Troopers x5, 2 meltas
    Armoured Sentinel w/ plasma cannon
    Hellhound
    2 Leman Russ Battle Tanks
    Basilisk
  units: >-
    Lord Commissar 1/85; Infantry Squad 9/65; Infantry Squad 9/65; Infantry Squad 9/65; Infantry
    Squad 9/65; Platoon Command Squad 5/40; Heavy Weapons Squad 3/60; Heavy Weapons Squad 3/60;
    Storm Trooper Squad 5/105; Armoured Sentinel Squadron 1/75; Hellhound Squadron 1/130; Leman Russ
    Squadron 2/300; Ordnance Battery 1/125

- id: 6e-necrons-1
  data: 6e
  text: |
    Necrons: Codex (2011)
    HQ - Overlord, Warscythe, MSS, Weave, CCB - 215
    HQ - Destroyer Lord, Weave, MSS - 160
    Troops - 5 Warriors + Night Scythe - 165
    Troops - 5 Warriors + Night Scythe - 165
    FA - 6 Wraiths, 3 Whip Coils - 240
    HS - Annihilation Barge - 90
    HS - Annihilation Barge - 90
    HS - 3 Spyders - 150
    Total: 1275
  units: >-
    Necron Overlord 1/130; Catacomb Command Barge 1/80; Destroyer Lord 1/160; Necron Warriors 5/65;
    Night Scythe 1/100; Necron Warriors 5/65; Night Scythe 1/100; Canoptek Wraiths 6/240;
    Annihilation Barge 1/90; Annihilation Barge 1/90; Canoptek Spyders 3/150

- id: 6e-orks-1
  data: 6e
  text: |
    Orks
    Big Mek w/ KFF
    Warboss, bike, klaw, cybork, attack squig
    30 Shoota Boyz, 3 big shootas, nob, pk, bp
    12 Slugga Boyz, Nob w/ PK, Trukk w/ ram
    15 Lootas
    3 Killa Kans w/ grotzookas
    Dakkajet, extra supa shoota, fighta ace
    Battlewagon, deff rolla, big shoota, RPJ
  units: >-
    Big Mek 1/85; Warboss 1/150; Ork Boyz 30/235; Ork Boyz 12/107; Trukk 1/40; Lootas 15/225; Killa
    Kans 3/135; Dakkajet 1/160; Battlewagon 1/120

- id: 6e-orks-2
  data: 6e
  text: |
    Orks
    HQ
    Warboss - Mega armour, cybork body - 110
    Weirdboy - warphead - 85
    Troops
    5 Meganobz - 200
    30 Boyz - nob, power klaw, bosspole - 220
    19 Gretchin - 67
    Fast
    3 Deffkoptas - TL rokkits - 135
    Heavy
    3 Kannons - 60
    Looted Wagon - boomgun - 105
  units: >-
    Warboss 1/110; Weirdboy 1/85; Meganobz 5/200; Ork Boyz 30/220; Gretchin 20/67; Deffkoptas 3/135;
    Big Gunz 9/60; Looted Wagon 1/105

- id: 6e-space-marines-1
  data: 6e
  text: |
    Space Marines: Codex (2013) v60
    Chapter Tactics: Salamanders
    Vulkan
    Tactical Squad x10 - Meltagun, Multi-melta, Combi-melta - Drop Pod
    Tactical Squad x10 - Flamer, Combi-flamer - Drop Pod
    Sternguard x8 - 4 combi-melta, 2 heavy flamers - Drop Pod
    Ironclad Dreadnought - Drop Pod
    2 Attack Bikes - multi-meltas
    Thunderfire Cannon
    Stormraven
  units: >-
    Vulkan He'Stan, Forgefather 1/190; Tactical Squad 10/170; Drop Pod 1/35; Tactical Squad 10/155;
    Drop Pod 1/35; Sternguard Veteran Squad 8/246; Drop Pod 1/35; Ironclad Dreadnought 1/135; Drop
    Pod 1/35; Attack Bike Squadron 2/110; Thunderfire Cannon 2/100; Stormraven Gunship 1/200

- id: 6e-space-wolves-1
  data: 6e
  text: |
    Space Wolves
    Njal
    Wolf Priest
    Grey Hunters x10 - 2 plasma, power axe, standard - Rhino
    Grey Hunters x9 - melta - Drop Pod
    Blood Claws x15
    Lone Wolf - terminator armour, chainfist, storm shield
    Dreadnought
    Long Fangs x6 - 2 Las, 3 ML
  units: >-
    Njal Stormcaller 1/245; Wolf Priest 1/100; Grey Hunters Pack 10/185; Rhino 1/35; Grey Hunters
    Pack 9/140; Drop Pod 1/35; Blood Claws Pack 15/225; Lone Wolf 1/85; Dreadnought 1/105; Long
    Fangs Pack 6/170

- id: 6e-tau-empire-1
  data: 6e
  text: |
    Tau Empire: Codex (2013) with Eldar allies
    Primary: Tau
    Ethereal - 50
    Riptide, ion accelerator, EWO - 190
    10 Kroot, sniper rounds - 70
    6 Fire Warriors - 54
    Skyray - 115
    Allies: Eldar
    Farseer on jetbike - 115
    3 Jetbikes - 51
    Wraithknight - 240
  units: >-
    Ethereal 1/50; XV104 Riptide 1/190; Kroot Carnivore Squad 10/70; Fire Warrior Team 6/54; Sky Ray
    Missile Defense Gunship 1/115; Farseer 1/115; Windrider Jetbike Squadron 3/51; Wraithknight
    1/240

- id: 6e-tau-empire-2
  data: 6e
  text: |
    Tau Empire: Codex (2013) v22
    Commander (Iridium, C&C Node, MSSS, PEN chip)
    Cadre Fireblade
    3x Crisis Suits w/ dual missile pods
    12x Fire Warriors, Shas'ui, Devilfish
    10x Kroot + 1 hound
    5x Pathfinders
    3x Broadsides, HYMP, 6x missile drones
    Hammerhead - ion cannon
    Riptide - HBC, velocity tracker
  units: >-
    Commander 1/160; Cadre Fireblade 1/60; XV8 Crisis Team 3/156; Fire Warrior Team 12/118;
    Devilfish 1/80; Kroot Carnivore Squad 11/65; Pathfinder Team 5/55; XV88 Broadside Team 9/267;
    Hammerhead Gunship 1/125; XV104 Riptide 1/200

- id: 6e-tyranids-1
  data: 6e
  text: |
    Nids
    Swarmlord
    2 Tyrant Guard
    Tervigon
    30 gants
    15 Devilgaunts
    2 Venomthropes
    20 Gargoyles
    Hive Crone
    Exocrine
    Tyrannofex w/ acid spray
  units: >-
    The Swarmlord 1/285; Tyrant Guard Brood 2/100; Tervigon 1/195; Termagant Brood 30/120; Termagant
    Brood 15/120; Venomthrope Brood 2/90; Gargoyle Brood 20/120; Hive Crone 1/155; Exocrine 1/170;
    Tyrannofex 1/175

- id: 7e-adepta-sororitas-1
  data: 7e
  text: |
    Sisters of Battle
    Saint Celestine
    10 Battle Sisters, 2 meltaguns, Rhino
    5 Battle Sisters - flamer, heavy flamer - Immolator (TL MM)
    5 Dominions, 4 meltas, Immolator
    5 Seraphim
    Exorcist x2
    Priest
  units: >-
    Saint Celestine 1/135; Battle Sister Squad 10/140; Sororitas Rhino 1/40; Battle Sister Squad
    5/75; Immolator 1/60; Dominion Squad 5/105; Immolator 1/60; Seraphim Squad 5/75; Exorcist 1/125;
    Exorcist 1/125; Ministorum Priest 1/25

- id: 7e-adepta-sororitas-2
  data: 7e
  text: |
    Sisters of Battle
    Canoness with eviscerator and rosarius
    2x Battle Sisters Squad
    Celestians
    Repentia x5
    Retributors w/ 4 heavy flamers in Rhino
    2 Penitent Engines
  units: >-
    Canoness 1/110; Battle Sister Squad 5/60; Battle Sister Squad 5/60; Celestian Squad 5/70;
    Repentia Squad 5/85; Retributor Squad 5/100; Sororitas Rhino 1/40; Penitent Engine Squadron
    2/160

- id: 7e-astra-militarum-1
  data: 7e
  text: |
    Astra Militarum
    HQ
    Company Command Squad - 4x plasma guns, Chimera
    Tank Commander Pask in Punisher, multi-melta sponsons
    Troops
    Infantry Platoon
    PCS - 4 flamers
    Infantry Squad - autocannon, grenade launcher
    Infantry Squad - lascannon
    Heavy Weapons Squad - 3 lascannons
    Veterans - 3x melta, Grenadiers, Chimera
    Fast Attack
    Vendetta
    Hellhound
    Heavy Support
    Leman Russ Demolisher
    2 Wyverns
    Manticore
  asks: [4]

- id: 7e-astra-militarum-2
  data: 7e
  text: |
    IG
    Yarrick
    CCS + Master of Ordnance + lascannon
    2x Primaris Psyker (ML2)
    Veteran squad w/ 2 meltas, heavy flamer, demolitions in a Chimera
    Veteran squad w/ 3 sniper rifles, autocannon
    3 Bullgryns
    5 Ratlings
    2 Scout Sentinels w/ autocannons
    Valkyrie w/ rocket pods
    Leman Russ Executioner w/ plasma sponsons
    Leman Russ
    Basilisk
  units: >-
    Commissar Yarrick 1/145; Company Command Squad 5/100; Primaris Psyker 1/75; Primaris Psyker
    1/75; Veterans 10/120; Chimera 1/65; Veterans 9/76; Bullgryns 3/145; Ratlings 5/50; Scout
    Sentinel Squadron 2/80; Valkyrie Squadron 1/135; Leman Russ Squadron 1/185; Leman Russ Squadron
    1/150; Basilisk Battery 1/125

- id: 7e-astra-militarum-3
  data: 7e
  text: |
    Astra Militarum: Codex (2014)
    Company command squad- regimental standard, vox, 2 plasma
    Platoon 1
    -Platoon command squad- vox
    -Infantry squad- flamer, vox
    -Infantry squad- flamer, vox
    -Special weapons squad- 3 meltas
    Platoon 2
    -Platoon command squad
    -2 infantry squads
    Hydra
    Leman russ battle tank- heavy bolter sponsons
  units: >-
    Company Command Squad 5/110; Platoon Command Squad 5/35; Infantry Squad 10/60; Infantry Squad
    10/60; Special Weapons Squad 6/60; Platoon Command Squad 5/30; Infantry Squad 10/50; Infantry
    Squad 10/50; Hydra Battery 1/70; Leman Russ Squadron 1/170

- id: 7e-blood-angels-1
  data: 7e
  text: |
    Hey guys, first tournament next month. What do you think?

    Blood Angels 1500pts

    HQ:
    Librarian - ML2, Jump Pack - 105
    Sanguinary Priest w/ jump pack, bolt pistol - 76

    Troops:
    Tactical Squad (10) - Heavy flamer, flamer, sgt w/ 2 hand flamers, Drop Pod
    Scouts (5) - 55

    Elites:
    10 Death Company, jump packs, 2 power fists - 280
    Furioso Dread w/ frag cannon, heavy flamer in Drop Pod

    Fast:
    Assault Marines x5, 2x melta, sarge with combi-melta

    Heavy:
    Stormraven: TL MM, TL assault cannon, hurricane bolters
  units: >-
    Librarian 1/105; Sanguinary Priest 1/75; Tactical Squad 10/175; Drop Pod 1/35; Scout Squad 5/55;
    Death Company Squad 10/280; Furioso Dreadnought 1/140; Drop Pod 1/35; Assault Squad 5/100;
    Stormraven Gunship 1/230

- id: 7e-blood-angels-2
  data: 7e
  text: |
    Blood Angels - Baal Strike Force
    Dante (220)
    Sanguinary Guard x5, chapter banner (190)
    2x Scouts (110)
    Death Company Dreadnought (125)
    Baal Predator (115)
    Culexus
  units: >-
    Commander Dante, Chapter Master of the Blood Angels 1/220; Sanguinary Guard Squad 5/190; Scout
    Squad 5/55; Scout Squad 5/55; Death Company Dreadnought 1/125; Baal Predator Squadron 1/115;
    Culexus Assassin 1/140

- id: 7e-blood-angels-3
  data: 7e
  text: |
    Blood Angels
    Captain: jump pack, relic blade, inferno pistol
    Chaplain w/ JP
    Death Co x8, JPs, thunder hammer
    Assault squad (10) 2 meltas
    Tac squad (5) hvy flamer in Razorback w/ TLAC
    Sanguinary Guard
    Vindi
    Pred w/ las sponsons
  units: >-
    Captain 1/145; Chaplain 1/105; Death Company Squad 8/214; Assault Squad 10/160; Tactical Squad
    5/80; Razorback 1/85; Sanguinary Guard Squad 5/165; Vindicator Squadron 1/120; Predator Squadron
    1/115

- id: 7e-chaos-daemons-1
  data: 7e
  text: |
    Chaos Daemons
    Fateweaver (300)
    Herald of Tzeentch, ML3, disc, exalted reward (150)
    Daemon Prince of Nurgle, wings, armour, ML3, 2 greater rewards
    11 Pink Horrors (99)
    10 Plaguebearers (90)
    3 Nurglings (45)
    8 Screamers (200)
    15 Flesh Hounds (240)
    Soul Grinder of Nurgle w/ phlegm
  units: >-
    Kairos Fateweaver 1/300; Herald of Tzeentch 1/150; Daemon Prince 1/335; Pink Horrors of Tzeentch
    11/99; Plaguebearers of Nurgle 10/90; Nurglings 3/45; Screamers of Tzeentch 8/200; Flesh Hounds
    of Khorne 15/240; Soul Grinder of Chaos 1/180

- id: 7e-chaos-daemons-2
  data: 7e
  text: |
    Chaos Daemons
    Be'lakor
    Great Unclean One, ML3
    Herald of Nurgle, locus of fecundity
    20 Plaguebearers, icon, instrument, plagueridden
    6 Plague Drones w/ venom sting
    2 Beasts of Nurgle
    3 Bloodcrushers
    Burning Chariot
  units: >-
    Be'lakor, The Dark Master 1/350; Great Unclean One 1/240; Herald of Nurgle 1/70; Plaguebearers
    of Nurgle 20/205; Plague Drones of Nurgle 6/282; Beast of Nurgle 2/104; Bloodcrushers of Khorne
    3/135; Burning Chariot of Tzeentch 1/100

- id: 7e-chaos-khorne-daemonkin-1
  data: 7e
  text: |
    Khorne Daemonkin
    Chaos Lord, juggernaut, power fist, sigil of corruption
    8 Bloodletters
    8 Cultists
    5 Flesh Hounds x2
    Bloodthirster of Insensate Rage
    Maulerfiend w/ lasher tendrils
  units: >-
    Chaos Lord 1/170; Bloodletters 8/80; Chaos Cultists 8/58; Flesh Hounds 5/80; Flesh Hounds 5/80;
    Bloodthirster of Insensate Rage 1/275; Maulerfiend 1/140

- id: 7e-chaos-khorne-daemonkin-2
  data: 7e
  text: |
    Khorne Daemonkin
    Gorepack
    3 Bikers, 2 meltaguns
    3 Bikers, 2 meltaguns
    5 Flesh Hounds
    CAD
    Herald on Jugger
    8 Bloodletters
    8 Berzerkers w/ Rhino
    Soul Grinder
  units: >-
    Chaos Bikers 3/96; Chaos Bikers 3/96; Flesh Hounds 5/80; Herald 1/100; Bloodletters 8/80;
    Berzerkers 8/162; Chaos Rhino 1/35; Soul Grinder 1/135

- id: 7e-chaos-space-marines-1
  data: 7e
  text: |
    Chaos Space Marines - 1500
    Nurgle Lord on bike, power fist, lightning claw, sigil, blight grenades
    Sorcerer - ML3, spell familiar, terminator armour
    7 Plague Marines, 2 plasma, Rhino
    7 Plague Marines, 2 meltas, champ w/ combi-melta, Rhino w/ dirge caster
    10 cultists
    3 Terminators, 3 combi-meltas
    Heldrake w/ baleflamer
    5 Spawn, MoN
    3 Oblits MoN
    Maulerfiend
  units: >-
    Chaos Lord 1/170; Sorcerer 1/150; Plague Marines 7/198; Chaos Rhino 1/35; Plague Marines 7/198;
    Chaos Rhino 1/40; Chaos Cultists 10/50; Chaos Terminators 3/112; Heldrake 1/170; Chaos Spawn
    5/180; Obliterators 3/228; Maulerfiend 1/125

- id: 7e-cult-mechanicus-1
  data: 7e
  text: |
    Cult Mechanicus
    Tech-Priest Dominus 105pts
    3x Kataphron Destroyers - heavy grav cannon, phosphor blaster 165pts
    3x Kataphron Destroyers - heavy grav cannon, phosphor blaster 165pts
    Kastelan Robots 290pts
    Allied Detachment - Blood Angels
    Librarian 65pts
    5 Scouts 55pts
    3x Drop Pod 105pts
  units: >-
    Tech-Priest Dominus 1/105; Kataphron Destroyers 3/165; Kataphron Destroyers 3/165; Kastelan
    Robot Maniple 3/290; Librarian 1/65; Scout Squad 5/55; Drop Pod 1/35; Drop Pod 1/35; Drop Pod
    1/35

- id: 7e-dark-angels-1
  data: 7e
  text: |
    Dark Angels (2015)
    Sammael on Corvex
    Librarian, bike, ML2
    6 Black Knights
    Ravenwing Bike Squad x3, 2 grav guns
    Darkshroud
    Tactical Squad, 10 men, plasma gun, plasma cannon
    5 Deathwing Knights
    Land Raider Crusader w/ multi-melta
  units: >-
    Sammael 1/200; Librarian 1/110; Ravenwing Black Knights 6/240; Ravenwing Bike Squad 3/105;
    Ravenwing Darkshroud 1/80; Tactical Squad 10/170; Deathwing Knights 5/235; Land Raider Crusader
    1/260

- id: 7e-dark-angels-2
  data: 7e
  text: |
    Dark Angels
    Lion's Blade Strike Force
    Battle Demi-Company
    Company Master w/ power sword
    3x Tactical Squad w/ Rhino
    Assault Squad
    Devastator Squad w/ 2 plasma cannons
    Ravenwing Attack Squadron
    3 Bikes
    Land Speeder
  units: >-
    Company Master 1/105; Tactical Squad 5/70; Rhino 1/35; Tactical Squad 5/70; Rhino 1/35; Tactical
    Squad 5/70; Rhino 1/35; Assault Squad 5/70; Devastator Squad 5/100; Ravenwing Bike Squad 3/75;
    Ravenwing Land Speeder 1/50

- id: 7e-dark-angels-3
  data: 7e
  text: |
    Dark Angels
    HQ - Interogator Chaplin, mace of redemtion, termie armour
    Troops - Tac Squad (10 man) plasma cannon/plasma gun, vet sarge w/ power sword
    Troops - Scout squad with snipers and camo cloaks
    Elite - Deathwing Termies x5 (assault cannon, 1 chainfist)
    Elite - Dreadnaught w/ multi melta
    Fast - Ravenwing bikes x6
    Heavy - Devs w/ 4x ML
  units: >-
    Interrogator-Chaplain 1/170; Tactical Squad 10/195; Scout Squad 5/69; Deathwing Terminator Squad
    5/225; Dreadnought Squadron 1/100; Ravenwing Bike Squad 6/150; Devastator Squad 5/130

- id: 7e-dark-eldar-1
  data: 7e
  text: |
    Dark Eldar
    Archon - agoniser, shadowfield, WWP
    5 Kabalite Warriors, blaster, Venom w/ dual cannons
    5 Kabalite Warriors, blaster, Venom w/ dual cannons
    10 Warriors in a Raider with dark lance and night shields
    4 Incubi
    5 Scourges - 4 haywire blasters
    6 Reavers, 2 cluster caltrops, 2 heat lances
    Ravager, 3 dark lances
    Talos
  units: >-
    Archon 1/160; Kabalite Warriors 5/55; Venom 1/65; Kabalite Warriors 5/55; Venom 1/65; Kabalite
    Warriors 10/80; Raider 1/75; Incubi 4/80; Scourges 5/120; Reavers 6/146; Ravager 1/125; Talos
    1/120

- id: 7e-dark-eldar-2
  data: 7e
  text: |
    Dark Eldar 1000
    HQ: Succubus w/ Archite Glaive, Haywire grenades (95)
    Troops: 9 Wyches, Hekatrix w/ Agoniser, Raider
    Troops: 5 Warriors + Venom
    Elites: 3 Grotesques
    Elites: 5 Trueborn 2 Splinter Cannons
    Fast: Razorwing Jetfighter, 2 dark lances
    Fast: 3 Reavers
    Heavy: Ravager (3 disintegrators)
  asks: [3]

- id: 7e-dark-eldar-3
  data: 7e
  text: |
    Dark Eldar
    Haemonculus (scissorhands)
    Lhamaean
    5 Wracks w/ ossefactor
    2x 5 Kabalites in Venoms
    5 Mandrakes
    10 Hellions
    Cronos
    Voidraven Bomber
  units: >-
    Haemonculus 1/80; Court of the Archon 1/10; Wracks 5/65; Kabalite Warriors 5/40; Venom 1/55;
    Kabalite Warriors 5/40; Venom 1/55; Mandrakes 5/60; Hellions 10/130; Cronos 1/100; Voidraven
    Bomber 1/160

- id: 7e-deathwatch-1
  data: 7e
  text: |
    Deathwatch
    Watch Master
    5 Veterans, 2 frag cannons, Drop Pod
    Corvus Blackstar
    3 Bikers
  units: >-
    Watch Master 1/175; Veterans 5/160; Drop Pod 1/35; Corvus Blackstar 1/180; Bikers 3/90

- id: 7e-eldar-craftworlds-1
  data: 7e
  text: |
    **Craftworld Eldar CAD (1850)**

    **HQ**

    * Farseer Skyrunner, singing spear
    * Autarch on jetbike w/ fusion gun and banshee mask

    **Troops**

    * 3x Windriders w/ scatter lasers
    * 3x Windriders w/ scatter lasers
    * 10 Guardians, bright lance

    **Elites**

    * 5 Fire Dragons + Exarch
    * Wave Serpent (TL scatter laser, shuriken cannon, holofields)
    * 5 Wraithguard w/ D-scythes

    **Fast Attack**

    * 5 Warp Spiders incl. Exarch

    **Lord of War**

    * Wraithknight - 295

    Any advice welcome!
  asks: [16]

- id: 7e-eldar-craftworlds-2
  data: 7e
  text: |
    Eldar Craftworlds
    Aspect Host (+1 BS)
    5x Warp Spiders
    5x Warp Spiders
    5x Swooping Hawks
    CAD
    Farseer
    5 Rangers
    5 Rangers
    Falcon, starcannon
  units: >-
    Swooping Hawks 5/90; Warp Spiders 5/105; Warp Spiders 5/105; Farseer 1/100; Rangers 5/60;
    Rangers 5/60; Falcons 1/130

- id: 7e-eldar-craftworlds-3
  data: 7e
  text: |
    Eldar (7th edition)
    Farseer on Jetbike
    Seer Council
    Scatbikes x3
    Scatbikes x3
    Wraithlord
    2 Vypers
    Crimson Hunter
    3 D-cannons
  units: >-
    Farseer 1/115; Windriders 3/81; Windriders 3/81; Wraithlord 1/120; Vyper Squadron 2/80; Crimson
    Hunter 1/140; Vaul's Wrath Support Battery 9/165; Farseer 1/100; Farseer 1/100; Warlock Conclave
    5/175

- id: 7e-genestealer-cults-1
  data: 7e
  text: |
    Genestealer Cult
    Patriarch ML2
    Magus
    10 Neophytes, 2 grenade launchers, mining laser
    5 Acolytes, rock saw
    20 Genestealers
    Goliath Truck
  units: >-
    Patriarch 1/115; Magus 1/40; Neophyte Hybrids 10/75; Acolyte Hybrids 5/65; Goliath Truck 1/50

- id: 7e-grey-knights-1
  data: 7e
  text: |
    Grey Knights NSF
    Librarian ML3, Liber Daemonica, hammer
    Draigo
    5 Terminators - psycannon, 1 hammer, 2 halberds
    10 man Strike Squad, 2 incinerators
    Dreadknight - heavy psycannon, heavy incinerator, teleporter, greatsword
    5 Purifiers
  units: >-
    Librarian 1/165; Kaldor Draigo 1/245; Terminator Squad 5/199; Strike Squad 10/220; Nemesis
    Dreadknight 1/225; Purifier Squad 5/125

- id: 7e-grey-knights-2
  data: 7e
  text: |
    Grey Knights
    Grand Master w/ Psycannon, Daemon Hammer
    Paladins x5 (2 psycannons, apothecary)
    Interceptors x10 (2 incinerators)
    Strike squad x5
    Land Raider Redeemer
    Vindicare Assassin
    Inquisitor Coteaz
  units: >-
    Grand Master 1/215; Paladin Squad 5/335; Interceptor Squad 10/260; Strike Squad 5/110; Land
    Raider Redeemer 1/240; Vindicare Assassin 1/150; Inquisitor Coteaz 1/100

- id: 7e-harlequins-1
  data: 7e
  text: |
    Harlequins
    Shadowseer ML2, mask of secrets
    Solitaire
    Troupe x5, 3 kisses, 2 caresses, Starweaver
    2 Skyweavers w/ haywire cannons
    Voidweaver
  units: >-
    Shadowseer 1/100; Solitaire 1/145; Troupe 5/126; Starweaver 1/70; Skyweavers 2/110; Voidweavers
    1/75

- id: 7e-imperial-knights-1
  data: 7e
  text: |
    Imperial Knights
    Knight Crusader, RFBC, stormspear rocket pod
    Knight Errant - 370pts
    Knight Warden w/ thunderstrike gauntlet
  units: >-
    Knight Crusader 1/470; Knight Errant 1/370; Knight Warden 1/385

- id: 7e-militarum-tempestus-1
  data: 7e
  text: |
    Militarum Tempestus
    Lord Commissar
    Tempestus Command Squad, 4 plasma guns
    10 Scions, 2 meltaguns, Taurox Prime
    5 Scions, 2 hot-shot volley guns
    Valkyrie
  units: >-
    Commissar 1/65; Militarum Tempestus Command Squad 5/145; Militarum Tempestus Scions 10/150;
    Taurox Prime 1/80; Militarum Tempestus Scions 5/90; Valkyrie Squadron 1/125

- id: 7e-necrons-1
  data: 7e
  text: |
    I'm thinking of running this against my mate's Eldar:
    Necrons 2015
    Overlord with warscythe and res orb, joins the Lychguard
    5 Lychguard with sword and shield
    2 units of 10 Warriors
    10 Immortals with gauss blasters in a Night Scythe
    6 Wraiths with whip coils
    3 Destroyers + 1 Heavy Destroyer
    Doomsday Ark
    C'tan Nightbringer
  units: >-
    Overlord 1/125; Lychguard 5/150; Warriors 10/130; Warriors 10/130; Immortals 10/170; Night
    Scythe 1/130; Canoptek Wraiths 6/258; Destroyers 4/170; Doomsday Ark 1/170; C'tan Shard of the
    Nightbringer 1/240

- id: 7e-necrons-2
  data: 7e
  text: |
    Necrons 7th ed
    Decurion
    - Reclamation Legion (479)
      - Nemesor Zahndrekh
      - 5 Immortals
      - 10 Warriors
      - 10 Warriors
      - 3 Tomb Blades w/ shield vanes
    - Destroyer Cult
      - Destroyer Lord w/ warscythe
      - 3 Destroyers
      - 3 Destroyers
      - 3 Destroyers
    - 5 Flayed Ones
    - 5 Deathmarks
  units: >-
    Nemesor Zahndrekh 1/150; Immortals 5/85; Tomb Blades 3/60; Warriors 10/130; Warriors 10/130;
    Destroyer Lord 1/130; Destroyers 3/120; Destroyers 3/120; Destroyers 3/120; Flayed Ones 5/65;
    Deathmarks 5/90

- id: 7e-necrons-3
  data: 7e
  text: |
    Necrons: Codex (2015)
    Destroyer Lord (Warscythe, Phase Shifter) 155
    Cryptek (Chronometron) 90
    Warriors x 20 260
    Immortals x 10 170
    Praetorians x 5 140
    Wraiths x 3 120
    Heavy Destroyers x2 100
    Anihilation Barge 120
    Night Scythe 130
    1285/1500
  units: >-
    Destroyer Lord 1/155; Cryptek 1/90; Warriors 20/260; Immortals 10/170; Triarch Praetorians
    5/140; Canoptek Wraiths 3/120; Heavy Destroyers 2/100; Annihilation Barge 1/120; Night Scythe
    1/130

- id: 7e-orks-1
  data: 7e
  text: |
    Orks (1000 pts)

    Warboss in Mega Armour, Da Lucky Stikk = 125
    Painboy = 50
    20 Shoota Boyz, Nob w/ PK & BP
    19 Boyz + Nob (PK, bosspole)
    10 Grots and a Runtherd = 35
    3 Meganobz in a Trukk with reinforced ram
    10 Lootas = 140
    5 Warbikers, nob with klaw
    Deffkopta, TL rokkits = 30
    3 Lobbas w/ 3 ammo runts
  units: >-
    Warboss w/ Mega Armour 1/125; Painboy 1/50; Boyz 20/180; Boyz 20/160; Gretchin 11/35; Meganobz
    3/120; Trukk 1/35; Lootas 10/140; Warbikers 5/125; Deffkoptas 1/30; Mek Gunz 9/63

- id: 7e-orks-2
  data: 7e
  text: |
    +++ Waaagh (Warhammer 40,000 7th Edition) [371pts] +++

    ++ Combined Arms Detachment (Orks: Codex (2014)) [371pts] ++

    + HQ +

    Warboss [90pts]: Bosspole [5pts], Power Klaw [25pts], Slugga, Stikkbombs

    + Troops +

    Boyz [171pts]
    . Boss Nob [46pts]: Bosspole [5pts], Power Klaw [25pts], Slugga
    . 19x Boy [114pts]: 19x Choppa, 19x Slugga, 19x Stikkbombs
    . Boy w/ Big Shoota [11pts]

    Gretchin [35pts]: 10x Gretchin [30pts]
    . Runtherd [10pts]: Grabba stik

    + Heavy Support +

    Lootas [70pts]: 5x Loota [70pts]

    ++ Total: [371pts] ++

    Created with BattleScribe (https://battlescribe.net)
  units: >-
    Warboss 1/90; Boyz 21/171; Gretchin 11/35; Lootas 5/70

- id: 7e-orks-3
  data: 7e
  text: |
    ORKS
    Warboss, PK, 'eavy armour, cybork
    Big Mek with Shokk Attack Gun
    Weirdboy lvl 2
    Boyz (30), 3 rokkits, Nob, klaw
    Boyz (12) 'eavy armour, nob w/big choppa - trukk w/ rokkit, ram
    Tankbustas x 8, 2 bomb squigs
    Stormboyz x15 (nob/klaw)
    5 Nobz, 2 Power Klaws, 3 Big Choppas, Waaagh Banner
    Deff Dread with 2 extra power klaws
    3x Warbuggy
    Mek Gunz: 2 Traktor, 2 KMK
  units: >-
    Warboss 1/94; Big Mek 1/85; Weirdboy 1/70; Boyz 30/230; Boyz 12/135; Trukk 1/35; Tankbustas
    8/114; Stormboyz 15/170; Nobz 5/175; Deff Dread 1/100; Warbuggies 3/75; Mek Gunz 12/120

- id: 7e-orks-4
  data: 7e
  text: |
    Orks
    Ghazghkull
    Mad Dok
    10 Boyz
    10 Boyz
    Trukk
    Trukk
    Battlewagon with 4 big shootas, 'ard case, grot riggers
    15 Burnas
    Gorkanaut
    Stompa
  units: >-
    Ghazghkull Thraka, the Beast of Armageddon 1/225; Mad Dok Grotsnik, Da Painboss 1/160; Boyz
    10/60; Boyz 10/60; Trukk 1/30; Trukk 1/30; Battlewagon 1/155; Burna Boyz 15/240; Gorkanaut
    1/245; Stompa 1/770

- id: 7e-orks-5
  data: 7e
  text: |
    Orks
    Warboss on warbike with power klaw and the lukky stikk
    painboy on bike
    10 warbikers including nob with klaw and bosspole
    two mobs of 10 gretchin
    three deffkoptas with rokkits
    a battlewagon with a killkannon and a ram
    15 lootas (in the battlewagon)
  units: >-
    Warboss 1/135; Painboy 1/75; Warbikers 10/220; Gretchin 11/35; Gretchin 11/35; Deffkoptas 3/90;
    Battlewagon 1/145; Lootas 15/210

- id: 7e-skitarii-1
  data: 7e
  text: |
    Skitarii Maniple
    10 Vanguard - 3 plasma calivers, omnispex
    5 Rangers - 2 arc rifles
    5 Infiltrators
    2 Dragoons
    Onager w/ neutron laser
    Onager w/ icarus array
  units: >-
    Skitarii Vanguards 10/200; Skitarii Rangers 5/95; Sicarian Infiltrators 5/185; Sydonian Dragoons
    2/90; Onager Dunecrawlers 1/115; Onager Dunecrawlers 1/125

- id: 7e-space-marines-1
  data: 7e
  text: |
    Space Marines (Ultramarines) 2015
    Gladius Strike Force

    Battle Demi-Company
    Captain, artificer armour, relic blade
    Tactical Squad x5, grav gun, Rhino
    Tactical Squad x5, meltagun, Drop Pod
    Tactical Squad x5, lascannon
    Attack Bike w/ multi-melta
    Devastator Squad, 2 grav cannons

    10th Company Task Force
    5 Scouts
    5 Scouts
    5 Scouts w/ sniper rifles, camo cloaks
  units: >-
    Captain 1/135; Attack Bike Squad 1/50; Devastator Squad 5/140; Tactical Squad 5/85; Rhino 1/35;
    Tactical Squad 5/80; Drop Pod 1/35; Tactical Squad 5/90; Scout Squad 5/55; Scout Squad 5/55;
    Scout Squad 5/70

- id: 7e-space-marines-2
  data: 7e
  text: |
    Space Marines: Codex (2015)
    Tigurius

    Tactical Squad
    9 Marines
    Sergeant with power fist
    Plasma gun
    Rhino

    Sternguard Veterans
    x10
    5 combi-meltas
    Drop Pod

    Devastator Centurions
    3 Centurions with grav cannons
    Omniscope

    Land Speeder
    Typhoon launcher
  units: >-
    Chief Librarian Tigurius 1/165; Tactical Squad 10/180; Rhino 1/35; Sternguard Veteran Squad
    10/270; Drop Pod 1/35; Centurion Devastator Squad 3/250; Land Speeders 1/70

- id: 7e-space-marines-3
  data: 7e
  text: |
    So this is what I've got so far for my Imperial Fists

    Space Marines: Codex (2015)
    Chapter Tactics: Imperial Fists
    HQ 1: Lysander - 230
    HQ 2: Chaplain w/ Jump Pack - 105
    Troop 1: 10x Tactical Marines w/ Plasma Gun & Missile Launcher, Sgt w/ Combi-Plasma - 180
    Troop 2: 5x Scouts w/ Bolters - 55
    Elite 1: 5x Assault Terminators w/ 5x TH+SS - 225
    Elite 2: Ven Dread w/ Assault Cannon - 135
    FA 1: 10x Assault Marines w/ Jump Packs, 2x Flamers, Vet Sgt w/ Power Fist - 215
    HS 1: Land Raider Redeemer w/ MM - 250
    HS 2: Vindicator w/ Siege Shield - 130
  units: >-
    Captain Lysander 1/230; Chaplain 1/105; Tactical Squad 10/180; Scout Squad 5/55; Terminator
    Assault Squad 5/225; Venerable Dreadnoughts 1/135; Assault Squad 10/215; Land Raider Redeemer
    1/250; Vindicators 1/130

- id: 7e-space-marines-4
  data: 7e
  text: |
    Space Marines: Codex (2015)
    White Scars CAD
    Khan on Moondrakken
    Command squad on bikes, apothecary, 4 grav guns
    Bikes x5, 2 grav, attack bike w/ multimelta
    Scouts x5 in Land Speeder Storm
    3 Grav Cents
    2 Stormtalons with skyhammer missiles
    Librarius Conclave
    3 Librarians, ML2
  units: >-
    Kor'Sarro Khan 1/150; Command Squad 5/200; Bike Squad 6/185; Scout Squad 5/55; Land Speeder
    Storm 1/40; Centurion Devastator Squad 3/240; Stormtalon Gunship 1/115; Stormtalon Gunship
    1/115; Librarian 1/90; Librarian 1/90; Librarian 1/90

- id: 7e-space-wolves-1
  data: 7e
  text: |
    Space Wolves
    Wolf Lord on Thunderwolf, runic armour, power fist, storm shield
    Rune Priest lvl 2
    10 Grey Hunters, 2x plasma gun, Drop Pod
    5 Blood Claws
    4 TWC, 4 storm shields, 1 power fist
    6 Long Fangs, 5 missile launchers
    Stormwolf
    5 Fenrisian Wolves
  units: >-
    Wolf Lord 1/215; Rune Priest 1/85; Grey Hunters 10/170; Drop Pod 1/35; Blood Claws 5/60;
    Thunderwolf Cavalry 4/245; Long Fangs 6/165; Stormwolf 1/215; Fenrisian Wolves 5/40

- id: 7e-space-wolves-2
  data: 7e
  text: |
    Space Wolves
    Ulrik
    2x Wolf Guard Battle Leader on Thunderwolf w/ PF+SS
    5 Wulfen, 2 TH/SS
    Grey Hunters (5) in Razorback w/ lascannon
    Bjorn
    Ven Dread w/ axe and shield
    Swiftclaws x3
  units: >-
    Ulrik the Slayer, Wolf High Priest 1/145; Wolf Guard Battle Leader 1/140; Wolf Guard Battle
    Leader 1/140; Wulfen 5/190; Grey Hunters 5/70; Razorback 1/75; Bjorn the Fell Handed, Last of
    the Company of Russ 1/220; Dreadnought 1/145; Swiftclaws 3/60

- id: 7e-tau-empire-1
  data: 7e
  text: |
    Tau Empire 2015
    Commander - 2x missile pod, drone controller, target lock, 2 marker drones
    Ethereal
    3 Crisis Suits, each with 2 fusion blasters
    Riptide - IA, SMS, EWO, stims
    2x 10 Fire Warriors
    10 Kroot
    3 Broadsides - HYMP, SMS, EWO
    Hammerhead w/ railgun, submunitions, disruption pod
    6 Pathfinders
  units: >-
    Commander 3/152; Ethereal 1/50; XV8 Crisis Battlesuits 3/156; XV104 Riptide Battlesuits 1/225;
    Strike Team 10/90; Strike Team 10/90; Kroot Carnivores 10/60; XV88 Broadside Battlesuits 3/210;
    TX7 Hammerhead Gunships 1/145; Pathfinder Team 6/66

- id: 7e-tau-empire-2
  data: 7e
  text: |
    Tau Empire (2015) - Hunter Contingent
    Hunter Cadre:
      Commander, 2 CIB
      5 Strike Team
      5 Strike Team
      5 Breachers
      Riptide
      4 Pathfinders
      Stormsurge
    Optimised Stealth Cadre:
      Ghostkeel
      3 Stealth Suits
      3 Stealth Suits
  units: >-
    Commander 1/115; XV104 Riptide Battlesuits 1/180; Pathfinder Team 4/44; KV128 Stormsurges 1/360;
    Breacher Team 5/45; Strike Team 5/45; Strike Team 5/45; XV25 Stealth Battlesuits 3/90; XV25
    Stealth Battlesuits 3/90; XV95 Ghostkeel Battlesuits 3/130

- id: 7e-tau-empire-3
  data: 7e
  text: |
    Farsight Enclaves
    Tau Empire: Codex (2015)
    Commander in Coldstar
    Crisis suit, 2 flamers, bonding knife
    Crisis suit, 2 fusion, bonding knife
    Ghostkeel - CIR, TL fusion, EWO
    4 Marker Drones
    Stormsurge, pulse driver, shield generator
    Riptide Wing
    Riptide
    Riptide
    Riptide, ion
  units: >-
    Commander 1/145; XV8 Crisis Battlesuits 1/33; XV8 Crisis Battlesuits 1/53; XV95 Ghostkeel
    Battlesuits 3/146; Drones 4/56; KV128 Stormsurges 1/425; XV104 Riptide Battlesuits 1/180; XV104
    Riptide Battlesuits 1/180; XV104 Riptide Battlesuits 1/185

- id: 7e-tau-empire-4
  data: 7e
  text: |
    Tau Empire: Codex (2015)
    Cadre Fireblade – 60
    Strike Team (12) w/ Shas’ui – 118
    Breacher Team (10), Devilfish – 170
    XV25 Stealth Team (3) – 90
    XV8 Crisis Team (3): 2x Plasma Rifle each – 156
    XV104 Riptide: Ion Accelerator, Stimulant Injector – 220
    Piranha – 40
    Sky Ray – 115
  units: >-
    Cadre Fireblade 1/60; Strike Team 12/118; Breacher Team 10/90; TY7 Devilfish 1/80; XV25 Stealth
    Battlesuits 3/90; XV8 Crisis Battlesuits 3/156; XV104 Riptide Battlesuits 1/220; TX4 Piranhas
    1/40; TX78 Sky Ray Gunships 1/115

- id: 7e-tyranids-1
  data: 7e
  text: |
    Tyranids 1750
    HQ
    Flyrant, 2x TL devourers, egrubs - 240
    Flyrant, 2x TL devourers, egrubs - 240
    Elites
    Malanthrope - 85
    2 Zoanthropes - 100
    Troops
    30 Termagants - 120
    Tervigon - 195
    3 Ripper swarms w/ deep strike - 45
    20 Hormagaunts with toxin sacs - 160
    Heavy
    2 Carnifexes, 2x TL Devourers each - 300
    Mawloc - 140
    3 Biovores - 120
  units: >-
    Hive Tyrant 1/240; Hive Tyrant 1/240; Malanthrope Brood 1/85; Zoanthrope Brood 2/100; Termagant
    Brood 30/120; Tervigon 1/195; Ripper Swarm Brood 3/45; Hormagaunt Brood 20/160; Carnifex Brood
    2/300; Mawloc 1/140; Biovore Brood 3/120

- id: 7e-tyranids-2
  data: 7e
  text: |
    +++ Nids (505pts) +++

    ++ Tyranids: Codex (2014) (Combined Arms Detachment) (505pts) ++

    + HQ (240pts) +

    Hive Tyrant (240pts) [Electroshock Grubs (10pts), Powers of the Hive Mind, Psyker (Mastery Level 2), Twin-linked Devourer with Brainleech Worms (15pts), Twin-linked Devourer with Brainleech Worms (15pts), Wings (35pts)]

    + Troops (55pts) +

    Mucolid Spore Cluster (15pts) [Mucolid Spore (15pts)]

    Termagant Brood (40pts)
    ····10x Fleshborer Termagant (40pts)

    + Heavy Support (210pts) +

    Carnifex Brood (150pts)
    ····Carnifex (150pts) [Twin-linked Devourer with Brainleech Worms (15pts), Twin-linked Devourer with Brainleech Worms (15pts)]
  units: >-
    Hive Tyrant 1/240; Mucolid Spore Cluster 1/15; Termagant Brood 10/40; Carnifex Brood 1/150

- id: 7e-tyranids-3
  data: 7e
  text: |
    Tyranids
    Hive Tyrant (wings, two sets of twin-linked devourers)
    Tyranid Prime - lash whip and bonesword
    3 Warriors - deathspitters, 1 barbed strangler
    20 Termagants (10 with devourers)
    15 Genestealers + Broodlord
    3 Hive Guard
    Lictor
    Lictor
    Venomthrope
    2x Mucolid
    Dakkafex
    Trygon Prime
    Tyrannocyte
  units: >-
    Hive Tyrant 1/230; Tyranid Prime 1/145; Tyranid Warrior Brood 3/115; Termagant Brood 20/120;
    Genestealer Brood 16/270; Hive Guard Brood 3/165; Lictor Brood 1/50; Lictor Brood 1/50;
    Venomthrope Brood 1/45; Mucolid Spore Cluster 2/30; Carnifex Brood 1/150; Trygon Prime 1/230;
    Tyrannocyte 1/75

- id: 7e-tyranids-4
  data: 7e
  text: |
    Tyranids
    HQ:
    1x Hive Tyrant w/ Wings, 2x Twin-Linked Devourers w/ Brainleech Worms
    1x Tyranid Prime
    Troops:
    2x 15 Termagaunts
    1x 20 Hormagaunts w/ Adrenal Glands
    Elites:
    2x Zoanthrope
    Heavy Support:
    1x Carnifex w/ Stranglethorn Cannon
    1x Tyranofex
  units: >-
    Hive Tyrant 1/230; Tyranid Prime 1/125; Termagant Brood 15/60; Termagant Brood 15/60; Hormagaunt
    Brood 20/140; Zoanthrope Brood 2/100; Carnifex Brood 1/135; Tyrannofex 1/175

- id: bundled-eldar-1
  data: bundled
  text: |
    Eldar
    Farseer (jetbike, spear)
    Spiritseer
    2x5 Dire Avengers, each in a Wave Serpent with scatter lasers and holo-fields
    10 Guardians w/ Brightlance platform
    6 Jetbikes, 2 cannons
    8 Warp Spiders
    3 War Walkers - scatter laser & bright lance
    Wraithlord: 2 flamers, 2 bright lances, glaive
    Crimson Hunter Exarch
  units: >-
    Farseer 1/120; Spiritseer 1/70; Dire Avengers 5/65; Wave Serpent 1/135; Dire Avengers 5/65; Wave
    Serpent 1/135; Guardian Defenders 11/110; Windrider Jetbike Squadron 6/122; Warp Spiders 8/152;
    War Walker Squadron 3/210; Wraithlord 1/165; Crimson Hunter 1/180

- id: bundled-eldar-2
  data: bundled
  text: |
    Eldar 1500
    Autarch [70] + jetbike [15] + laser lance [10] = 95
    Rangers (5) 60
    Dire Avengers (10) Exarch, Power weapon and shimmershield 160
    Howling Banshees (6)
    Dark Reapers (3)
    Vyper - starcannon
    Falcon w/ bright lance, holofield
    Night Spinner
  units: >-
    Autarch 1/95; Rangers 5/60; Dire Avengers 10/160; Howling Banshees 6/90; Dark Reapers 3/90;
    Vyper Squadron 1/55; Falcon 1/150; Night Spinner 1/115

- id: bundled-eldar-3
  data: bundled
  text: |
    Eldar
    Farseer
    2 Warlocks
    10 Storm Guardians, 2 flamers
    5 Scorpions w/ Exarch (claw)
    5 Dragons
    5 Spiders
    Wave Serpent x2
    Wraithknight
  units: >-
    Farseer 1/100; Warlock Council 2/70; Storm Guardians 10/100; Wave Serpent 1/115; Striking
    Scorpions 5/125; Wave Serpent 1/115; Fire Dragons 5/110; Warp Spiders 5/95; Wraithknight 1/240

- id: bundled-necrons-1
  data: bundled
  text: |
    1500 point Necron list

    Imotekh the Stormlord......225
    Necron Warriors (x15)......195
    Immortals (x10, tesla)......170
    Scarabs (x8)......120
    Monolith......200
    Triarch Stalker......150
    Doom Scythe......175
  units: >-
    Imotekh the Stormlord 1/225; Necron Warriors 15/195; Necron Immortals 10/170; Canoptek Scarabs
    8/120; Monolith 1/200; Triarch Stalker 1/150; Doom Scythe 1/175

- id: bundled-necrons-2
  data: bundled
  text: |
    Necrons
    HQ: Overlord w/ warscythe
    Troops: 10 Warriors, 10 Warriors, 5 Immortals
    Heavy Support: Monolith, Annihilation Barge
  units: >-
    Necron Overlord 1/100; Necron Warriors 10/130; Necron Warriors 10/130; Necron Immortals 5/85;
    Monolith 1/200; Annihilation Barge 1/90

- id: bundled-necrons-3
  data: bundled
  text: |
    Necrons
    Nemesor Zahndrekh and Vargard Obyron
    Royal Court: 2 Crypteks, Lord w/ warscythe
    2 squads of 10 warriors in night scythes
    5 lychguard
    4 destroyers
    Spyder w/ gloom prism
  units: >-
    Nemesor Zahndrekh 1/185; Vargard Obyron 1/160; Royal Court 3/95; Necron Warriors 10/130; Night
    Scythe 1/100; Necron Warriors 10/130; Night Scythe 1/100; Lychguard 5/200; Necron Destroyers
    4/160; Canoptek Spyders 1/65

- id: bundled-space-marines-1
  data: bundled
  text: |
    [b]HQ[/b]
    Chapter Master [i](bike, artificer armour, thunder hammer, Shield Eternal)[/i] - 250pts
    [b]Troops[/b]
    Bike Squad (5): 2x Grav-gun; Sergeant: combi-grav - 145pts
    Tactical Squad (10): plasma gun, multi-melta; Rhino - 200pts
    [b]Elites[/b]
    Assault Terminators x5, 3 TH/SS, 2 LC - 215pts
    Ironclad, 2 heavy flamers, Drop Pod
    [b]Heavy Support[/b]
    3 Devastator Centurions, grav cannons, omniscope
    TFC - 100pts
    Predator (autocannon, lascannon sponsons) - 115pts
    [b]Fast Attack[/b]
    Stormtalon, skyhammer - 125pts
  units: >-
    Chapter Master 1/250; Bike Squad 5/145; Tactical Squad 10/165; Rhino 1/35; Terminator Assault
    Squad 5/215; Ironclad Dreadnought 1/145; Drop Pod 1/35; Centurion Devastator Squad 3/260;
    Thunderfire Cannon 2/100; Predator 1/115; Stormtalon Gunship 1/125

- id: bundled-space-marines-2
  data: bundled
  text: |
    Space Marines
    1. Captain with power sword and plasma pistol (Warlord)
    2. Tactical Squad 1 - 10 Marines, flamer, missile launcher
    3. Tactical Squad 2 - 10 Marines, plasma gun, lascannon
    4. Five terminators, one with an assault cannon
    5. Dreadnought with multi-melta
    Dedicated Transports
    Rhino
    Drop Pod
  units: >-
    Captain 1/120; Tactical Squad 10/160; Rhino 1/35; Tactical Squad 10/175; Drop Pod 1/35;
    Terminator Squad 5/220; Dreadnought 1/100

- id: bundled-space-marines-3
  data: bundled
  text: |
    Space Marines: Librarian, 10 Tactical Marines w/ plasma gun, 5 Scouts, 5 Terminators, Predator, Vindicator
  units: >-
    Librarian 1/65; Tactical Squad 10/155; Scout Squad 5/55; Terminator Squad 5/200; Predator 1/75;
    Vindicator 1/125

- id: bundled-space-marines-4
  data: bundled
  text: |
    Space Marines
    Captain in Terminator Armour with chainfist
    Command Squad with apothecary and 4 plasma guns
    2 x Tactical Squad (10 men) with flamer and missile launcher
    Ten scouts with shotguns
    Vanguard Vets x5, jump packs, 2 power swords
    5 Legion of the Damned, meltagun
    4 Bikes + Attack Bike
    Two Land Speeders
    2x Rhino
  units: >-
    Terminator Captain 1/135; Command Squad 5/175; Rhino 1/35; Tactical Squad 10/160; Rhino 1/35;
    Tactical Squad 10/160; Scout Squad 10/110; Vanguard Veteran Squad 5/140; Legion of the Damned
    5/135; Bike Squad 5/129; Land Speeder Squadron 2/100

- id: bundled-space-marines-5
  data: bundled
  text: |
    Space Marines
    HQ
    Chaplain 90pts
    TROOPS
    Tactical Squad 70pts
    +5 marines 70pts
    +Flamer 5pts
    +Rhino 35pts
    Scout Squad 55pts
    +Sniper rifles 5pts
    HEAVY
    Devastators 70pts
    +4 missile launchers 60pts
    Total 460pts
  units: >-
    Chaplain 1/90; Tactical Squad 10/145; Rhino 1/35; Scout Squad 5/60; Devastator Squad 5/130

- id: bundled-space-marines-6
  data: bundled
  text: |
    Space Marines
    | Unit | Wargear | Pts |
    |---|---|---|
    | Captain | Relic blade | 115 |
    | 10 Tactical Marines | Plasma gun | 155 |
    | Whirlwind | | 65 |
  units: >-
    Captain 1/115; Tactical Squad 10/155; Whirlwind 1/65

- id: bundled-space-marines-7
  data: bundled
  text: "Space Marines\nLibrarian\t65\nTactical Squad\t10\t140\nTerminator Squad\t5\t200\nRazorback with assault cannon for the tacticals"
  units: >-
    Librarian 1/65; Tactical Squad 10/140; Razorback 1/75; Terminator Squad 5/200

- id: bundled-space-marines-8
  data: bundled
  text: |
    Space Marines
    Captain with the Tactical Squad
    Tactical Squad, 10 strong, meltagun (in the Land Raider)
    Land Raider
    5 Terminators (deep strike)
    Librarian - goes with the Terminators
    Sternguard: Sergeant + 7 Veterans, 2 combi-plasmas
    Assault Squad, Sgt with power sword and plasma pistol, 4 marines, flamer
  units: >-
    Captain 1/90; Tactical Squad 10/150; Land Raider 1/250; Terminator Squad 5/200; Librarian 1/65;
    Sternguard Veteran Squad 8/206; Assault Squad 5/120

- id: bundled-space-marines-9
  data: bundled
  text: |
    Ultramarines 2nd Company - 1000 points

    Captain Sicarius (Warlord) .......... 185
    Tactical Squad Alpha (10) .......... 165
       Plasma gun, heavy bolter
    Tactical Squad Beta (5) .......... 75
       Flamer
    Predator Annihilator .......... 140
  units: >-
    Captain Sicarius 1/185; Tactical Squad 10/165; Tactical Squad 5/75; Predator 1/100

- id: bundled-space-marines-10
  data: bundled
  text: |
    Space Marines
    Librarian - Mastery Level 2, Force Axe
    3x Tactical Squads: 10 men, Meltagun, Rhino each
    Terminators (5) with Cyclone
    2 Dreadnoughts
    Land Raider Crusader, multimelta, extra armor
    Devastator Squad with four lascannons
    Stalker
  units: >-
    Librarian 1/90; Tactical Squad 10/150; Rhino 1/35; Tactical Squad 10/150; Rhino 1/35; Tactical
    Squad 10/150; Rhino 1/35; Terminator Squad 5/225; Dreadnought 1/100; Dreadnought 1/100; Land
    Raider Crusader 1/270; Devastator Squad 5/150; Stalker 1/75

- id: bundled-space-marines-11
  data: bundled
  text: |
    Space Marines
    Chaplain
    10 Assault Marines
    - 2 flamers
    - Sergeant: power fist, melta bombs
    10 Marines
    - plasma gun
    - lascannon
    - Rhino
    -- dozer blade
    5 Scouts
    - 4 sniper rifles
    - missile launcher
    - camo cloaks
  units: >-
    Chaplain 1/90; Assault Squad 10/210; Tactical Squad 10/175; Rhino 1/40; Scout Squad 5/84

- id: bundled-tau-empire-1
  data: bundled
  text: |
    Tau
    Shas'o, 2 plasma rifles, iridium armour, stim injector
    Crisis Team
    - Shas'ui: plasma rifle, missile pod
    - Shas'ui: plasma rifle, missile pod
    - Shas'vre: 2 fusion blasters
    - 2 gun drones
    Fire Warrior Team
    - 11 Fire Warriors
    - Shas'ui
    - Devilfish w/ disruption pod
    Stealth Team x3, 1 fusion blaster
    2 Piranhas w/ fusion
    Hammerhead, Longstrike
  units: >-
    Commander 1/155; XV8 Crisis Team 5/190; Fire Warrior Team 12/118; Devilfish 1/95; Stealth Team
    3/95; Piranhas 2/100; Hammerhead Gunship 1/170

- id: bundled-tau-empire-2
  data: bundled
  text: |
    Tau
    Ethereal
    Commander: plasma, fusion, 2 shield drones
    3 XV8s: plasma rifle + missile pod
    Fire warriors x10 (x3)
    Kroot x15, 3 hounds, krootox
    Broadsides x2
    Vespid x5
  units: >-
    Ethereal 1/50; Commander 3/139; XV8 Crisis Team 3/156; Fire Warrior Team 10/90; Fire Warrior
    Team 10/90; Fire Warrior Team 10/90; Kroot Carnivore Squad 19/130; XV88 Broadside Team 2/130;
    Vespid Stingwings 5/90

- id: 7e-a-unit-before-its-wrapper
  data: 7e
  text: |
    Space Marines 2015
    Captain
    3 Centurions
  asks: [3]

- id: 7e-an-ally-twice
  data: 7e
  text: |
    Imperial Knights
    Knight Errant
    3 Kataphron Destroyers
    3 Kataphron Destroyers
  units: >-
    Knight Errant 1/370; Kataphron Destroyers 3/165; Kataphron Destroyers 3/165

- id: 7e-guns-and-their-gunners
  data: 7e
  text: |
    Space Marines 2015
    2 Thunderfire Cannons
  units: Thunderfire Cannons 4/200

- id: 7e-a-nickname-with-a-number
  data: 7e
  text: |
    Tyranids
    Dakkafex x2
    10 Gargoyles, TS
  units: Carnifex Brood 2/300; Gargoyle Brood 10/80

- id: bundled-weapons-shared-out
  data: bundled
  text: |
    Tau
    3 Crisis (2x flamer, 2x fusion, 2x plasma)
  units: XV8 Crisis Team 3/136
