# From a new Initiate to a finished level 4 Cleric, by the rules alone. Each level is an Advance Table roll and 2D8.
ruleset: wfrp1e
steps:
  - do: create-caster
    name: Ada
    career: cleric
    deity: Ulric
    profile: { int: 40, wp: 40 }
    rolled: []
    expect: { sheets: { Ada: { powerLevel: 0, alignment: neutral } } }
  - { do: award, experience: 10000 }
  # Initiate
  - { do: advance-career, caster: Ada, expect: { rule: wfrp1e.entry } }
  - { do: buy-advance, caster: Ada, stat: w }
  - { do: buy-advance, caster: Ada, stat: i }
  - { do: buy-advance, caster: Ada, stat: cl }
  - { do: buy-advance, caster: Ada, stat: wp }
  - { do: buy-advance, caster: Ada, stat: fel }
  # Cleric 1
  - do: advance-career
    caster: Ada
    rolled: [36, 5, 4]
    expect: { sheets: { Ada: { careers: { cleric: 1 }, powerLevel: 9, experience: 9400 } } }
  - { do: advance-career, caster: Ada, expect: { rule: wfrp1e.complete } }
  - { do: buy-advance, caster: Ada, stat: w }
  - { do: buy-skill, caster: Ada, skill: cast-spells-clerical-1 }
  - { do: buy-skill, caster: Ada, skill: arcane-language-magick }
  - { do: buy-skill, caster: Ada, skill: meditation }
  - { do: buy-skill, caster: Ada, skill: public-speaking }
  - { do: pray, caster: Ada, spell: Hammerhand, rolled: [20] }
  - { do: pray, caster: Ada, spell: Cure Light Injury, rolled: [20] }
  # Cleric 2
  - do: advance-career
    caster: Ada
    rolled: [50, 8, 3]
    expect: { sheets: { Ada: { careers: { cleric: 2 }, powerLevel: 20, experience: 8300 } } }
  - { do: advance-career, caster: Ada, expect: { rule: wfrp1e.complete } }
  - { do: buy-advance, caster: Ada, stat: ws }
  - { do: buy-advance, caster: Ada, stat: bs }
  - { do: buy-advance, caster: Ada, stat: s }
  - { do: buy-advance, caster: Ada, stat: t }
  - { do: buy-advance, caster: Ada, stat: w }
  - { do: buy-advance, caster: Ada, stat: i }
  - { do: buy-advance, caster: Ada, stat: dex }
  - { do: buy-advance, caster: Ada, stat: ld }
  - { do: buy-advance, caster: Ada, stat: int }
  - { do: buy-advance, caster: Ada, stat: wp }
  - { do: buy-skill, caster: Ada, skill: cast-spells-clerical-2 }
  - { do: buy-skill, caster: Ada, skill: identify-undead }
  - { do: buy-skill, caster: Ada, skill: magical-sense }
  - { do: pray, caster: Ada, spell: Cause Frenzy, rolled: [20] }
  - { do: pray, caster: Ada, spell: Hold Flight, rolled: [20] }
  # Cleric 3
  - do: advance-career
    caster: Ada
    rolled: [64, 2, 2]
    expect: { sheets: { Ada: { careers: { cleric: 3 }, powerLevel: 24, experience: 5900 } } }
  - { do: advance-career, caster: Ada, expect: { rule: wfrp1e.complete } }
  - { do: buy-advance, caster: Ada, stat: w }
  - { do: buy-advance, caster: Ada, stat: dex }
  - { do: buy-advance, caster: Ada, stat: ld }
  - { do: buy-advance, caster: Ada, stat: int }
  - { do: buy-advance, caster: Ada, stat: cl }
  - { do: buy-advance, caster: Ada, stat: wp }
  - { do: buy-advance, caster: Ada, stat: fel }
  - { do: buy-skill, caster: Ada, skill: cast-spells-clerical-3 }
  - { do: buy-skill, caster: Ada, skill: magical-awareness }
  - { do: buy-skill, caster: Ada, skill: manufacture-scrolls }
  - { do: pray, caster: Ada, spell: Cause Fear, rolled: [20] }
  - { do: pray, caster: Ada, spell: Animate Sword, rolled: [20] }
  # Cleric 4
  - do: advance-career
    caster: Ada
    rolled: [80, 7, 6]
    expect: { sheets: { Ada: { careers: { cleric: 4 }, powerLevel: 37, experience: 3300 } } }
  - { do: buy-advance, caster: Ada, stat: i }
  - { do: buy-advance, caster: Ada, stat: dex }
  - { do: buy-advance, caster: Ada, stat: ld }
  - { do: buy-advance, caster: Ada, stat: int }
  - { do: buy-advance, caster: Ada, stat: cl }
  - { do: buy-advance, caster: Ada, stat: fel }
  - { do: buy-skill, caster: Ada, skill: cast-spells-clerical-4 }
  - { do: buy-skill, caster: Ada, skill: manufacture-potions }
  - { do: pray, caster: Ada, spell: Enchant Weapon, rolled: [20] }
  - { do: pray, caster: Ada, spell: Stand Still, rolled: [20] }
  - do: cast
    caster: Ada
    spell: Enchant Weapon
    rolled: []
    expect:
      outcome: { success: true }
      sheets:
        Ada:
          magicPoints: 29
          experience: 900
          spellLimit: 28
          profile: { ws: 40, bs: 40, s: 4, t: 4, w: 10, i: 60, dex: 60, ld: 60, int: 70, cl: 60, wp: 70, fel: 60 }
