ruleset: wfrp2e
spells:
  - name: Hailstones
    lore: heavens
    castingNumber: 14
    castingTime: full action
    ingredient: a cup of rainwater (+2)
    range: 24 yards
    template: small
    damage: 2
    duration: 1d10 rounds
    modifiers: { ag: -10 }
casters:
  - name: Gerd
    magic: 3
    profile: { ws: 34, t: 38, wp: 55 }
    wounds: 13
    lores: [petty-arcane, heavens]
    spells: [Dispel]
    talents: [aethyric-attunement]
figures:
  - { name: Orc, profile: { t: 45, ag: 25 }, wounds: 12, armour: light }
steps:
  - { odds: cast, caster: Gerd, spell: Hailstones, partial: [Orc], expect: { odds: { success: "717/1000" } } }
