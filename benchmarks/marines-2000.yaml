# An ordinary tournament army: from the bundled codex.
name: Ultramarines Strike Force
player: Player One
points: 2000
detachments:
  - type: Primary Detachment
    codex: Space Marines
    units:
      - {unit: Chapter Tactics, options: [Ultramarines]}
      - {unit: Captain, options: [Artificer Armour, Relic Blade, Melta Bombs], warlord: true, joins: first}
      - {unit: Librarian, options: [Mastery Level 2], joins: sternguard}
      - unit: Tactical Squad
        as: first
        options: [8 x Space Marine, Meltagun, Space Marine Sergeant > Combi-melta, Rhino]
        rides: first > Rhino
      - unit: Tactical Squad
        as: second
        options: [9 x Space Marine, Plasma Gun, Heavy Bolter, Rhino]
        rides: second > Rhino
      - {unit: Tactical Squad, as: third, options: [Flamer, Razorback], rides: third > Razorback}
      - unit: Scout Squad
        options: [4 x Sniper Rifle, Scout Sergeant > Sniper Rifle, Camo Cloaks]
        deploy: infiltrate
      - unit: Sternguard Veteran Squad
        as: sternguard
        options: [6 x Veteran, 3 x Combi-melta, Drop Pod]
        rides: sternguard > Drop Pod
      - {unit: Dreadnought, options: [Drop Pod], rides: Dreadnought > Drop Pod}
      - {unit: Terminator Squad, options: [Assault Cannon, Chainfist], deploy: deep strike}
      - {unit: Stormtalon Gunship, options: [Skyhammer Missile Launcher]}
      - {unit: Assault Squad, options: [2 x Flamer]}
      - {unit: Predator, options: [Twin-linked Lascannon, Lascannon Sponsons]}
      - {unit: Devastator Squad, options: [2 x Lascannon, 2 x Missile Launcher]}
      - {unit: Thunderfire Cannon}
