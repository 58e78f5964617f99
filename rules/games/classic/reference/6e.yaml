# What 6th edition adds to common.yaml.
phases:
  Psychic powers:
    Psychic tests:
      for: [Psyker, Brotherhood of Psykers, Psychic Pilot]
      named: true
      text: A psyker has a Warp Charge a turn for each Mastery Level. Spend them and pass a Leadership test. A double 1 or double 6 costs it a Wound with no save. An enemy target denies the power on a 6. Cast blessings and maledictions at the start of your Movement phase.
  Shooting:
    Missiles: {for: [Flyer], text: A Flyer fires at most two missiles a turn.}

rules:
  Shooting:
    Barrage: May fire unseen, or within its least range, and is Pinning. Cover is judged from the marker's centre, and vehicles are hit on the side.
    Skyfire: Full skill against Flyers, Flying Monstrous Creatures and Skimmers. Snap Shots at anything else, unless it also has Interceptor.
    Strafing Run: 1 more Ballistic Skill against Infantry, Artillery, Beasts, Bikes, Cavalry, Monstrous Creatures and ground vehicles. All its shots are Pinning.
  When attacked:
    Evade: After it is hit, a zooming Flyer may gain Jink, and then fires only Snap Shots next turn.
