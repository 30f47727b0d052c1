ruleset: wfrp1e
casters: [{ name: Ada, careers: { druid: 2 }, powerLevel: 30, spells: [Animal Mastery] }]
figures: [{ name: Wolf, traits: [animal] }]
steps:
  - { do: cast, caster: Ada, spell: Animal Mastery, targets: [Wolf], expect: { outcome: { tookHold: true } } }
  - { do: take-blow, who: Ada, damage: "20", expect: { figures: { Wolf: { effects: [] } } } }
