# How players write their lists. docs/pasting.md says what each part is for.
# Case, plurals, spaces and hyphens make no difference. Initials and the first letters of a word are
# worked out from the options on offer, so they are here only where they could mean several things.

words:
  # Ranks and psykers
  sgt, sarge, serg, sarg, srg, srgt, sergent, seargent, sargent, sargeant: sergeant
  sergeant, sgt, sarge: sarg, sgt, superior, champion, leader
  vet: veteran
  champ: champion
  asp: aspiring
  cmdr, cmd: commander, command
  capt, cpt, cap: captain
  leader, squad leader: sergeant, leader
  ml, lvl, lv, lev, levl, level, mastery, psyker level, psyker lvl, psychic level, psyker ml, psychic mastery level, psyker mastery level, mastery lvl, pml: mastery level
  psyker: mastery level 1
  lib, libby, libbie, librarien: librarian
  chappy: chaplain
  cm: chapter master
  motf: master of the forge
  apoth: apothecary

  # Imperial weapons
  tl, twin: twin-linked
  mc: master-crafted
  pf, fist, pfist: power fist
  ps: power sword
  pw, power weapon: power weapon, power sword
  power sword, power axe, power maul, power lance, power mace, power spear: power weapon
  power mace: power maul
  power spear: power lance
  force sword, force axe, force stave, force staff: force weapon
  force weapon: force sword
  staff: stave
  sword: power sword, force sword, nemesis force sword, nemesis greatsword, ghostglaive
  axe: power axe, force axe, ghostaxe
  maul: power maul
  th, hammer: thunder hammer, nemesis daemon hammer, daemon hammer
  dh, ndh, daemonhammer: nemesis daemon hammer, daemon hammer
  ss: storm shield
  shield: storm shield, forceshield
  board: storm shield, scattershield
  thss, hammernator: thunder hammer storm shield
  lc: lascannon, lightning claw
  claw: lightning claw, power klaw, wolf claw, klaw
  cf: chainfist
  sb: storm bolter
  bp: bolt pistol
  pp: plasma pistol
  ccw, cc weapon, knife, combat blade, combat knife: close combat weapon, ccw, chainsword
  close combat weapon: ccw
  bolter: boltgun
  boltgun: bolter
  melta, mg, melter: meltagun, multi-melta
  mm: multi-melta
  plasma, plas, pg, plaz: plasma gun, plasma rifle, plasma cannon, plasma caliver, plasma
  plasma rifle: plasma gun
  grav: grav-gun, grav-cannon grav-amp, grav-cannon
  grav cannon: grav-cannon grav-amp
  las: lascannon
  tllc, tllas: twin-linked lascannon
  tlac: twin-linked autocannon | twin-linked assault cannon
  tlhb: twin-linked heavy bolter
  tlmm: twin-linked multi-melta
  lasplas: lascannon twin-linked plasma gun
  hb: heavy bolter
  hf: heavy flamer
  hvy: heavy
  pc: plasma cannon
  ac: autocannon | assault cannon
  asscan, ass cannon, asscannon, ascan: assault cannon
  ml, missile, rocket launcher: missile launcher
  cml, cyclone: cyclone missile launcher
  gl: grenade launcher
  hk, hkm, hk missile: hunter-killer missile
  mb: melta bombs
  flak: flakk
  flakk: flak
  sniper: sniper rifle
  combi melta, combi plasma, combi flamer, combi grav, combi plas, combi: combi-weapon
  cmelta: combi-melta
  cplas, cplasma: combi-plasma
  cgrav: combi-grav
  cflamer: combi-flamer
  dccw: dreadnought close combat weapon, power fist

  # Imperial wargear
  armor: armour
  defense: defence
  defence: defense
  tda, termi armour, termie armour, term armour, termi armor, termie armor: terminator armour
  aa, artificer: artificer armour
  jp, jetpack, jump: jump pack
  ea: extra armour
  smoke: smoke launchers
  dozer: dozer blade
  vox: vox-caster
  camo: camo cloak, camo netting, camo gear
  cloak: camo cloak
  carapace: carapace armour
  medic, medikit, medkit, medpack: medi-pack
  banner: standard
  standard: banner
  bike: space marine bike, warbike, jetbike, eldar jetbike
  biker: bike, warbike
  twm, thunderwolf, twolf: thunderwolf mount, thunderwolf
  motw: mark of the wulfen
  teleporter, pt: personal teleporter
  psybolt: psybolt ammunition
  ammo: ammunition
  hwt, heavy weapon team, heavy weapons team: weapons team, team
  quad, quadgun: quad-gun
  ct: chapter tactics

  # Imperial units
  tac, tact, tacs, tactical marine: tactical
  marine, space marine: tactical squad
  dev, deva, devvy: devastator
  termi, termie, term, termy, termies: terminator
  hammernator: terminator assault squad thunder hammer storm shield
  tactical terminator, shooty terminator: terminator squad
  asm: assault squad
  cent: centurion
  gravcent, grav centurion: centurion devastator squad grav-cannon
  sternguard: sternguard veteran squad
  vanguard: vanguard veteran squad, skitarii vanguard
  biker, bike, space marine biker: bike squad
  dread, dreadnaught: dreadnought
  ven: venerable
  pod, dp: drop pod
  razor, rb: razorback
  pred: predator
  predator annihilator: predator twin-linked lascannon
  predator destructor: predator
  vindi, vindy: vindicator
  lr: land raider, leman russ
  lrc: land raider crusader
  lrr: land raider redeemer
  speeder: land speeder
  lss: land speeder storm
  tfc: thunderfire cannon
  raven: stormraven
  talon: stormtalon
  captain terminator armour, captain tda: terminator captain
  tiggy: tigurius
  dc: death company, drone controller
  dw: deathwing
  rw: ravenwing
  dwk: deathwing knights
  gh: grey hunters
  twc, thunderwolves: thunderwolf cavalry
  wg: wolf guard
  wgbl: wolf guard battle leader
  wgpl: wolf guard pack leader
  gk: grey knight
  gkt: terminator squad
  gkss: strike squad
  ndk, dk, dreadknight: nemesis dreadknight
  gm: grand master
  bss, sister, sisters of battle: battle sister squad
  ccs: company command squad
  pcs: platoon command squad
  hws: heavy weapons squad
  sws: special weapons squad
  platoon, blob: infantry platoon
  co: company
  guardsman: infantry squad
  lrbt, lr battle tank, leman russ, russ: leman russ battle tank
  russ: leman russ
  pask: tank commander knight commander pask
  scion, stormtrooper: tempestus scions, storm trooper
  priest: ministorum priest
  techpriest, tech priest enginseer, techpriest engineseer: enginseer
  adl, aegis: aegis defence line, aegis defense line
  vsg: void shield generator
  imperial knight: knight
  onager, dunecrawler: onager dunecrawler

  # Chaos
  csm: chaos space marines
  marine: chaos space marines
  dp, prince: daemon prince
  demon: daemon
  oblit, obby: obliterator
  zerker, berserker, zerk: berzerker
  drake, helldrake, hellturkey, helturkey: heldrake
  hellbrute: helbrute
  thousand son, tson, rubric: thousand sons, rubric marines
  pm: plague marines
  lord: chaos lord, necron lord, wolf lord
  sorc: sorcerer
  mok: mark of khorne
  mon: mark of nurgle
  mos: mark of slaanesh
  mot: mark of tzeentch
  votlw, vltw, votl: veterans of the long war
  jugger, jugg, juggy: juggernaut
  juggerlord: chaos lord juggernaut
  aobf: axe of blind fury
  bbos, brand: burning brand
  sigil: sigil of corruption
  wing, winged, flight: wings, daemonic flight
  armour: warp-forged armour, power armour
  loc: lord of change
  guo: great unclean one
  kos: keeper of secrets
  thirster, bt: bloodthirster
  fatey: fateweaver
  horror: pink horrors of tzeentch, pink horrors
  letter: bloodletters
  nette: daemonettes
  hound, khorne dog: flesh hounds
  grinder: soul grinder
  gift: reward
  greater, greater gift, greater reward: greater daemonic reward, greater reward
  lesser, lesser gift, lesser reward: lesser daemonic reward
  exalted, exalted gift, exalted reward, grimoire, portalglyph: exalted daemonic reward

  # Eldar
  da: dire avengers
  avatar: avatar of khaine
  guardian: guardian defenders
  jetbike, ejb, guardian jetbike, eldar jetbike, windrider jetbike: windriders, windrider jetbike squad, eldar jetbike
  scatbike, scatterbike: windriders scatter laser
  d-cannon: vauls wrath support battery d-cannon
  shadow weaver: vauls wrath support battery shadow weaver
  vibro cannon: vauls wrath support battery vibro cannon
  skyrunner: jetbike
  jetseer: farseer jetbike
  serpent, ws: wave serpent
  wk: wraithknight
  sl, scatter, scat: scatter laser
  bl: bright lance
  dl: dark lance
  lance: bright lance, dark lance
  sc: shuriken cannon | starcannon | splinter cannon
  shuricannon, shurican: shuriken cannon
  shuri: shuriken
  eml: eldar missile launcher
  holo: holo-fields
  spear: singing spear
  stone: spirit stones
  kabalite, warrior: kabalite warriors
  trueborn: kabalite trueborn
  dissie, dissy: disintegrator cannon
  dual cannon, extra splinter cannon, second splinter cannon: splinter cannon
  liquifier: liquefier
  ns: night shields
  ff: flickerfield
  wwp: webway portal
  haemy, haemie, haem: haemonculus

  # Necrons
  tomb: canoptek
  spider: spyder
  scarab base, scarab swarm: scarabs
  ccb, bargelord: catacomb command barge
  dlord: destroyer lord
  anni: annihilation
  mss: mindshackle scarabs
  res orb, rez orb, orb: resurrection orb
  weave, semp weave: sempiternal weave
  scythe: warscythe
  tesla: tesla carbine, tesla cannon
  gauss: gauss blaster, gauss cannon

  # Orks
  pk, klaw: power klaw
  bp, pole: bosspole
  nob: boss nob
  boy: ork boyz
  rokkit, rocket, rokit: rokkit launcha, rokkit
  launcher: launcha
  shooter: shoota
  chopper: choppa
  bs: big shoota
  bc: big choppa
  grot: gretchin
  herder, runtherder, slaver: runtherd
  crew, extra crew, extra grot: extra gretchin, additional gretchin
  kff: kustom force field
  kmb: kustom mega-blasta
  kmk: kustom mega-kannon
  sag: shokk attack gun
  dls, lucky stick, lucky stikk: lucky stikk
  ram, rr: reinforced ram
  rpj, red paint: red paint job
  heavy armour, heavy armor, ard: eavy armour, ard
  ma, mega armor: mega armour
  burna: burna boyz
  manz: meganobz
  wagon, bw: battlewagon
  truck: trukk
  kopta: deffkopta
  kan: killa kan
  buggy: warbuggy
  ghazzy, ghaz: ghazghkull
  combi: kombi

  # Tau
  fw, fire warrior: fire warriors, strike team
  crisis suit, xv8: xv8 crisis team, xv8 crisis battlesuits, crisis
  suit: battlesuit
  stealth suit: stealth team, stealth battlesuits
  kroot: kroot carnivore
  hound: kroot hound
  fish: devilfish
  fireblade: cadre fireblade
  shasu, shasui: shasui
  shaso, shasel, crisis commander, tau commander: commander
  sms: smart missile system
  hymp, hyp: high-yield missile pod
  hrr: heavy rail rifle
  hbc: heavy burst cannon
  ia, ion, ion cannon: ion accelerator
  cib: cyclic ion blaster
  afp: airbursting fragmentation projector
  fb, fusion: fusion blaster, fusion gun
  mp, missile: missile pod
  pr: plasma rifle
  bc, burst: burst cannon
  ewo, interceptor: early warning override
  vt, skyfire: velocity tracker
  ats: advanced targeting system
  cds, cfds: counterfire defence system
  bsf: blacksun filter
  dpod, dp: disruption pod
  stim, stims, fnp: stimulant injector
  mss, msss: multi-spectrum sensor suite
  cnc, ccn, cc node, cnc node: command and control node
  pen, pen chip, pec: puretide engram neurochip
  iridium, iridium armour, iridium armor: iridium battlesuit
  bkr, bonded, bonding knife: bonding knife ritual
  markerlight drone: marker drone
  submunition, subs: submunition rounds, submunitions

  # Tyranids
  flyrant, flying hive tyrant, flying tyrant: hive tyrant wings
  dakka flyrant, dakkaflyrant: hive tyrant wings two devourers
  tyrant, ht: hive tyrant
  fex: carnifex
  dakkafex: carnifex two devourers
  tfex: tyrannofex
  gaunt, gant, termagaunt: termagant
  horma, hormie, hormagant: hormagaunt
  devilgaunt, devilgant: termagant devourer
  stealer: genestealer
  zoan, zoey, zoie, zope: zoanthrope
  ripper: ripper swarm
  devourer, dev, brainleech devourer, blw devourer, brainleech: devourer, twin-linked devourer with brainleech worms
  blw: brainleech worms
  egrub, esg, grub: electroshock grubs
  ag, adrenal: adrenal glands
  ts, toxin: toxin sacs
  hvc: heavy venom cannon
  vc: venom cannon
  lwbs, lw bs: lash whip bonesword
  scytal: scything talons
  regen: regeneration
  mawlock: mawloc

  # Detachments
  cad, combined arms: combined arms detachment, primary detachment
  nsf: nemesis strike force
  demi co, demi: demi-company
  osc: optimized stealth cadre
  optimised: optimized
  rec legion: reclamation legion

minor: [
  twin, linked, mounted, hull, pintle, turret, sponson, built, pattern, pair, two, set, upgrade,
  upgraded, for, to, take, swap, mark, daemon, weapon, gunship, battlesuit, suit, tank, space, marine,
  chaos, nemesis, canoptek, formation, detachment, dedicated, transport, emplacement, da, each,
  extra, additional, second, more, another, add, option, relic, artefact, d, platform, base, model, codex,
]

idle: [
  bolter, boltgun, bolt pistol, pistol, chainsword, close combat weapon, lasgun, laspistol, autopistol,
  autogun, slugga, choppa, frag grenades, krak grenades, frag and krak grenades, grenades, power armour,
  smoke launchers, searchlight, naked, stock, bare, barebones, basic, vanilla, default,
  standard gear, standard loadout, upgrades, nothing, foot, walking, footslogging, free, wargear, gear,
  equipment, weapons, options, selections, transport, dedicated transport, dt, sergeant, force weapon,
  divination, telepathy, biomancy, pyromancy, telekinesis, daemonology, sanctic, malefic, obsec,
  objective secured, gauss flayer, pulse rifle, shuriken catapult, splinter rifle,
  fleshborer, kroot rifle,
]

mountings: [sponson, hull, turret, pintle]

mastery: mastery level

roles:
  hq, hqs, headquarters, head quarters: HQ
  troop, troop choice: Troops
  elite: Elites
  fast, fa, fast attack: Fast Attack
  heavy, hs, hvy, heavy support: Heavy Support
  low, lord of war, lords of war, super heavy: Lord of War, Lords of War
  fort, fortification: Fortification
  aux, auxiliary, auxillary, auxilary, auxilliary: Auxiliary
  core: Core
  command: Command
  formation: Formation
  no force org slot, no slot, flyer: ""

armies:
  sm, marines, vanilla marines, astartes, adeptus astartes, ultramarines, white scars, imperial fists, crimson fists, iron hands, salamanders, raven guard, black templars, sentinels of terra, clan raukaan: Space Marines
  csm, chaos, chaos marines, black legion, crimson slaughter, death guard, world eaters, thousand sons, iron warriors, night lords, word bearers, alpha legion, emperors children: Chaos Space Marines
  daemons, demons, chaos demons, daemons of chaos, chaos: Chaos Daemons
  kdk, daemonkin, khorne daemonkin: Chaos Khorne Daemonkin
  ig, am, guard, imperial guard, cadians, catachans: Astra Militarum
  ig, guard, astra militarum: Imperial Guard
  scions, tempestus: Militarum Tempestus
  ba: Blood Angels
  deathwing, ravenwing: Dark Angels
  sw, wolves, space wolf, champions of fenris: Space Wolves
  gk: Grey Knights
  sob, sisters, sisters of battle: Adepta Sororitas
  ik, knights: Imperial Knights
  admech, ad mech, adeptus mechanicus, mechanicus: Cult Mechanicus, Skitarii
  officio assassinorum: Assassins
  eldar, craftworld eldar, craftworlds, cwe, iyanden, ulthwe, saim hann, biel tan: Eldar Craftworlds, Eldar
  de, deldar: Dark Eldar
  quins: Harlequins
  ynnari: Ynnari Aeldari
  crons, newcrons: Necrons
  orcs: Orks
  tau, farsight enclaves, fse: Tau Empire
  nids: Tyranids
  gsc: Genestealer Cults

whole_unit: [Adrenal Glands, Toxin Sacs, Deep Strike, Camo Cloaks, Jump Packs]

uncounted: [Runtherd, Datasmith, Beastmaster]

years: {Space Marines: 2013, Eldar: 2013, Tau Empire: 2013, Necrons: 2011}

armed_alike: [Vehicle, Monstrous Creature, Jetbike, Jet Pack, Beast, Artillery, Battlesuit, Broadside, Centurion, Kataphron]
