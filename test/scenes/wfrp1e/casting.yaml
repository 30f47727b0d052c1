ruleset: wfrp1e
spells:
  - { name: Ember, type: battle, level: 1, cost: 5 }
casters:
  - { name: Ada, race: human, careers: { wizard: 2 }, powerLevel: 22, magicPoints: 12, spells: [Ember] }
  - name: Brand
    careers: { wizard: 2 }
    powerLevel: 30
    armour: { body: 2, leftLeg: 2, rightLeg: 2, shield: 1 }
    spells: [Ember]
steps:
  - { odds: cast, caster: Ada, spell: Ember, expect: { odds: { success: "1" } } }
  - do: cast # 12 points: no roll
    caster: Ada
    spell: Ember
    rolled: []
    expect: { status: done, outcome: { success: true }, sheets: { Ada: { magicPoints: 7 } } }
  - { odds: cast, caster: Ada, spell: Ember, expect: { odds: { success: "7/12" } } }
  - { do: cast, caster: Ada, spell: Ember, rolled: [], expect: { status: needs, sheets: { Ada: { magicPoints: 7 } } } }
  - do: cast
    caster: Ada
    spell: Ember
    rolled: [4, 4]
    expect: { outcome: { success: false }, sheets: { Ada: { magicPoints: 2 } } }
  - { do: correct, rolled: [4, 3], expect: { outcome: { success: true }, sheets: { Ada: { magicPoints: 2 } } } }
  - {
      do: cast,
      caster: Ada,
      spell: Ember,
      expect: { status: refused, rule: wfrp1e.cost, sheets: { Ada: { magicPoints: 2 } } },
    }
  - { do: undo, expect: { sheets: { Ada: { magicPoints: 7 } } } } # takes back the corrected cast, whole
  - { plan: cast, caster: Brand, spell: Ember, expect: { plan: { cost: 19 } } }
