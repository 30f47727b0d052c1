ruleset: wfrp1e
spells:
  - { name: Ember, type: battle, level: 1, cost: 5 }
casters:
  - { name: Ada, careers: { wizard: 2 }, powerLevel: 22, magicPoints: 7, spells: [Ember] }
steps:
  - { odds: cast, caster: Ada, spell: Ember, expect: { odds: { success: "7/12" } } }
  - { do: cast, caster: Ada, spell: Ember, rolled: [4, 4], expect: { outcome: { success: false } } }
