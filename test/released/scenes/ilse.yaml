ruleset: wizards
spells:
  - { name: Shove, category: force, level: 3, range: STD, attack: true, damage: d6 per level }
  - { name: Gloom, category: emotion, level: 1, save: will, duration: 2 rounds, modifiers: { saves: -2 } }
casters:
  - name: Ilse
    int: 2
    arcaneKnowledge: 4
    specialisations: { force: 3, emotion: 1 }
    maxPowerPoints: 15
    spells: [Shove]
    understood: [Gloom]
    focus: { kind: staff, material: oak, spells: [Gloom] }
    books: [{ name: Jotter, kind: notebook, spells: [Gloom] }]
figures:
  - { name: Orc, hitPoints: 12, rangedDefence: 14, saves: { will: 2 } }
steps:
  - { odds: cast, caster: Ilse, spell: Shove, targets: [Orc], expect: { odds: { attack: { hit: "1/2" } } } }
