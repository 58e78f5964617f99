- {rule: Low Altitude Deployment, grants: Deep Strike}
# The others can Deep Strike by themselves. The Broadsides can only with the whole formation.
- {rule: Low Altitude Deployment, while: "*Broadside* + Deep Striking", except: "*Broadside*", must: deep strike}

# Characters and wargear
- {rule: Fight on Foot, enforced by: traits}
- {rule: Lone Warrior, says: [leave or join, Bodyguard Team], of: Commander R'alai, cannot: join}
- {rule: Warscaper Drone, grants: Outflank}
- {rule: Drone Rack, ignored: it is about launching drones in play}
- {rule: Mobile Defence Position, ignored: it is about moving in play}

# Transports
- {rule: Transport Capacity (Devilfish), enforced by: traits}
- {rule: Transport Capacity (Orca), says: 57 models, enforced by: traits}
- {rule: Orca transport, says: any vehicles, enforced by: traits}
- rule: [Orca transport, Transport Capacity (Orca)]
  says: up to six
  in: party
  units: Jet Pack + not Drone + not with *Drone
  at most: 6 models
- rule: [Orca transport, Transport Capacity (Orca)]
  says: up to six
  unchecked: a team's size counts its drones, so only teams without any are counted
# Whatever the upper deck takes the lower one takes too, so the two are one hold.
- rule: [Manta's Capacity, Transport Capacity (Manta)]
  says: [two transport bays, upper deck, being transported]
  enforced by: traits
- {rule: Manta's Capacity, says: lower deck, in: party, units: Vehicle + not Manta, at most: 4 models}
- {rule: Manta's Capacity, says: lower deck, unchecked: a team's size counts its drones}

# Farsight Enclaves
- {rule: [Battlesuit Spearhead, Ta'lissera Bond], enforced by: data}
- rule: Divergent Destiny
  edition: 7e
  of: Farsight Enclaves
  units: [Aun'Va, Commander Shadowsun]
  cannot: be taken
  support: well known
- rule: Farsight's Commander Team
  of: Farsight's Commander Team
  needs: detachment has Commander Farsight
  support: well known

# Formations
- {rule: Crafty Fighters, grants: Outflank}
- {rule: Enhanced Tactical Responses, enforced by: traits}
- {rule: Guerilla Fighters, units: Vespid Stingwings, grants: Infiltrate}
- {rule: Hidden Observers, units: Pathfinder Team, grants: Infiltrate}
- {rule: Infiltration Cadre, says: All units in this Formation, grants: Scout}
- {rule: Infiltration Cadre, says: already have, units: Scout, grants: Infiltrate}
- {rule: Rapid Deployment, grants: Scout}
- {rule: Locked Coordinates, except: &stealth [Stealth Team, XV25 Stealth Battlesuits], must: deep strike}
- {rule: Locked Coordinates, units: *stealth, cannot: start in reserve}
- {rule: Prey Shaper, units: Prey Shaper, joins only: Kroot Knarloc Rider Herd}
- {rule: United Council, joins only: [Ethereal + from Ethereal Council, Aun'* + from Ethereal Council]}
- rule: Firebase Support Cadre
  edition: 6e
  of: Firebase Support Cadre
  units: XV104 Riptide
  needs: formation has 2 XV88 Broadside Team
  support: well known
- {rule: Formation Restrictions (Manta Death Blow Cadre), starts aboard: Manta*}
- rule: Formation Restrictions (Manta Death Blow Cadre)
  unchecked: a phrase cannot count the seats that are filled
- rule: Tidewall Counterstrike Cadre (Restriction)
  says: Dedicated Transports
  enforced by: data
- rule: Tidewall Counterstrike Cadre (Restriction)
  says: [When deploying, wish to move]
  ignored: it is about where models stand on the table
- {rule: Strike Force, ignored: it is about where models stand on the table}
