ruleset: magick
spells:
  - { name: Ember, type: battle, level: 1, cost: 5 }
casters:
  - { name: Tam, career: wizard, profile: { t: 3, w: 8, cl: 40, wp: 24 }, spells: [Ember] }
steps:
  - odds: cast # only a passed roll drains enough to collapse
    caster: Tam
    spell: Ember
    ingredients: similar
    expect: { odds: { success: "0", collapse: "17/50" } }
  - do: cast
    caster: Tam
    spell: Ember
    ingredients: similar
    rolled: [35]
    expect: { outcome: { collapsed: false }, sheets: { Tam: { drain: 3 } } }
  - do: correct # Cl is tested at 36, and T at 30
    rolled: [34, 37, 2, 31, 5]
    expect: { outcome: { collapsed: true }, sheets: { Tam: { drain: 4, insanityPoints: 2, wounds: 3 } } }
  - { do: correct, rolled: [34, 36, 30], expect: { sheets: { Tam: { drain: 4, insanityPoints: 0, wounds: 8 } } } }
