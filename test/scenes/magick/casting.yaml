ruleset: magick
spells:
  - { name: Gale, type: battle, level: 1, cost: 6 }
  - { name: Ember, type: battle, level: 1, cost: 5 }
casters:
  - { name: Ada, career: wizard, rank: 3, profile: { m: 4, s: 3, int: 50, wp: 55 }, spells: [Gale, Ember] }
  - { name: Dain, race: dwarf, career: wizard, rank: 2, profile: { wp: 65 }, spells: [Ember] }
  - { name: Tam, career: wizard, profile: { t: 3, cl: 40, wp: 24 }, spells: [Ember] }
steps:
  - do: cast
    caster: Ada
    spell: Gale
    ingredients: exact
    rolled: []
    expect:
      { outcome: { success: true }, sheets: { Ada: { drain: 6, powerLevel: 2, current: { wp: 49, int: 44, s: 3 } } } }
  - do: cast
    caster: Ada
    spell: Ember
    ingredients: exact
    expect: { sheets: { Ada: { drain: 11, current: { wp: 44, s: 2, m: 3 } } } }
  - do: cast
    caster: Ada
    spell: Ember
    ingredients: none
    rolled: [35]
    expect: { outcome: { success: false }, sheets: { Ada: { current: { wp: 41 } } } }
  - { odds: cast, caster: Dain, spell: Ember, ingredients: similar, expect: { odds: { success: "9/20" } } }
  - do: cast # a collapse; both tests pass
    caster: Tam
    spell: Ember
    ingredients: exact
    rolled: [1, 1]
    expect: { outcome: { success: false, collapsed: true }, sheets: { Tam: { current: { wp: 20 } } } }
