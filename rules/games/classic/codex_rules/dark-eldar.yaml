- rule: Low Orbit Raid
  edition: 6e
  of: Duke Sliscus the Serpent
  in: detachment
  units: [Raider, Ravager, Venom]
  grants: Deep Strike
  support: well known
- {rule: Webway portal, edition: 7e, in: party, grants: Deep Strike}
- rule: The Serpent's Venom
  edition: 6e
  while: detachment has Kabalite Warriors or Kabalite Trueborn
  must join: [Kabalite Warriors, Kabalite Trueborn]
  support: recall
- rule: The Dais of Destruction
  edition: 6e
  of: Asdrubael Vect
  while: with The Dais of Destruction
  starts aboard: The Dais of Destruction
  support: recall
- {rule: [Inevitable Death, Master of Blades], enforced by: traits}

# Formations
- {rule: Realspace Raiders Detachment Restrictions, enforced by: data}
- {rule: Arterial Strike, must: start in reserve}
- {rule: Arterial Strike, starts aboard: [Raider, Venom]}
- rule: Restrictions (Storm of Blades)
  says: begin the game embarked
  units: [Archon, Kabalite Warriors, Kabalite Trueborn]
  starts aboard: Dedicated Transport
- {rule: Restrictions (Storm of Blades), says: aethersails, enforced by: data}
- {rule: Restrictions (The Murderflock), says: Hellion, enforced by: data}
- {rule: Restrictions (The Murderflock), says: Scourge, units: Scourges, needs: 10 models}
- {rule: Vicious Descent (The Murderflock), must: deep strike}

# Haemonculus Covens
- {rule: "Follow Me, My Children!", cannot: be joined}
- {rule: "Follow Me, My Children!", units: Haemonculus, must join: [Talos, Cronos]}
- {rule: Surgical Excision, says: begin the game embarked, starts aboard: Venom}
- {rule: Surgical Excision, says: deploy by Deep Strike, must: deep strike}
