# From a new apprentice to a finished level 4 Wizard, by the rules alone.
ruleset: wfrp1e
steps:
  - do: create-caster
    name: Ada
    profile: { int: 40, wp: 40 }
    spells: [Sleep, Open]
    rolled: [2, 3, 51] # 2D4 points, and no Scroll Lore
    expect: { sheets: { Ada: { powerLevel: 5 } } }
  - { do: award, experience: 10000 }
  # Wizard's Apprentice
  - { do: advance-career, caster: Ada, expect: { rule: wfrp1e.entry } }
  - { do: buy-advance, caster: Ada, stat: w }
  - { do: buy-advance, caster: Ada, stat: dex }
  - { do: buy-advance, caster: Ada, stat: int }
  - { do: buy-advance, caster: Ada, stat: wp }
  # Wizard 1
  - do: advance-career
    caster: Ada
    rolled: [1, 2, 3, 4]
    expect: { sheets: { Ada: { careers: { wizard: 1 }, powerLevel: 15, experience: 9500 } } }
  - { do: advance-career, caster: Ada, expect: { rule: wfrp1e.complete } }
  - { do: buy-advance, caster: Ada, stat: w }
  - { do: buy-advance, caster: Ada, stat: i }
  - { do: buy-skill, caster: Ada, skill: cast-spells-battle-1 }
  - { do: buy-skill, caster: Ada, skill: identify-plants }
  - { do: buy-skill, caster: Ada, skill: magical-sense }
  - { do: buy-skill, caster: Ada, skill: rune-lore }
  - { do: buy-skill, caster: Ada, skill: scroll-lore }
  - { do: learn, caster: Ada, spell: Fire Ball, rolled: [20] }
  - { do: learn, caster: Ada, spell: Flight, rolled: [20] }
  # Wizard 2
  - do: advance-career
    caster: Ada
    rolled: [4, 4, 2, 2]
    expect: { sheets: { Ada: { careers: { wizard: 2 }, powerLevel: 27, experience: 8200 } } }
  - { do: advance-career, caster: Ada, expect: { rule: wfrp1e.complete } }
  - { do: buy-advance, caster: Ada, stat: ws }
  - { do: buy-advance, caster: Ada, stat: bs }
  - { do: buy-advance, caster: Ada, stat: s }
  - { do: buy-advance, caster: Ada, stat: t }
  - { do: buy-advance, caster: Ada, stat: w }
  - { do: buy-advance, caster: Ada, stat: i }
  - { do: buy-advance, caster: Ada, stat: ld }
  - { do: buy-advance, caster: Ada, stat: int }
  - { do: buy-advance, caster: Ada, stat: cl }
  - { do: buy-skill, caster: Ada, skill: cast-spells-battle-2 }
  - { do: buy-skill, caster: Ada, skill: evaluate }
  - { do: buy-skill, caster: Ada, skill: herb-lore }
  - { do: buy-skill, caster: Ada, skill: magical-awareness }
  - { do: buy-skill, caster: Ada, skill: meditation }
  - { do: learn, caster: Ada, spell: Lightning Bolt, rolled: [20] }
  - { do: learn, caster: Ada, spell: Smash, rolled: [20] }
  # Wizard 3
  - do: advance-career
    caster: Ada
    rolled: [1, 1, 3, 3]
    expect: { sheets: { Ada: { careers: { wizard: 3 }, powerLevel: 35, experience: 5700 } } }
  - { do: advance-career, caster: Ada, expect: { rule: wfrp1e.complete } }
  - { do: buy-advance, caster: Ada, stat: w }
  - { do: buy-advance, caster: Ada, stat: i }
  - { do: buy-advance, caster: Ada, stat: dex }
  - { do: buy-advance, caster: Ada, stat: ld }
  - { do: buy-advance, caster: Ada, stat: int }
  - { do: buy-advance, caster: Ada, stat: cl }
  - { do: buy-advance, caster: Ada, stat: wp }
  - { do: buy-skill, caster: Ada, skill: cast-spells-battle-3 }
  - { do: buy-skill, caster: Ada, skill: daemon-lore }
  - { do: buy-skill, caster: Ada, skill: identify-magical-artifact }
  - { do: buy-skill, caster: Ada, skill: identify-undead }
  - { do: buy-skill, caster: Ada, skill: prepare-poison }
  - { do: learn, caster: Ada, spell: Cause Fear, rolled: [20] }
  - { do: learn, caster: Ada, spell: Magic Bridge, rolled: [20] }
  # Wizard 4
  - do: advance-career
    caster: Ada
    rolled: [3, 3, 3, 2]
    expect: { sheets: { Ada: { careers: { wizard: 4 }, powerLevel: 46, experience: 2900 } } }
  - { do: buy-advance, caster: Ada, stat: i }
  - { do: buy-advance, caster: Ada, stat: dex }
  - { do: buy-advance, caster: Ada, stat: ld }
  - { do: buy-advance, caster: Ada, stat: cl }
  - { do: buy-advance, caster: Ada, stat: wp }
  - { do: buy-skill, caster: Ada, skill: cast-spells-battle-4 }
  - { do: buy-skill, caster: Ada, skill: arcane-language-elvish }
  - { do: buy-skill, caster: Ada, skill: manufacture-potions }
  - { do: buy-skill, caster: Ada, skill: manufacture-scrolls }
  - { do: learn, caster: Ada, spell: Blast, rolled: [20] }
  - { do: learn, caster: Ada, spell: Stand Still, rolled: [20] }
  - do: cast
    caster: Ada
    spell: Blast
    rolled: []
    expect:
      outcome: { success: true }
      sheets:
        Ada:
          magicPoints: 36
          experience: 400
          spellLimit: 28
          profile: { ws: 40, bs: 40, s: 4, t: 4, w: 10, i: 70, dex: 60, ld: 60, int: 70, cl: 60, wp: 70, fel: 30 }
