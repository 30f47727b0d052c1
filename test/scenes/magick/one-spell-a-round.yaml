# A second spell waits for the next round. The mark that says so makes its caster prone: 5 less T 3, doubled, is 4.
ruleset: magick
casters: [{ name: Ada, profile: { wp: 60, w: 10 }, spells: [Wind Blast] }]
steps:
  - { do: start-fight }
  - { do: cast, caster: Ada, spell: Wind Blast }
  - { do: cast, caster: Ada, spell: Wind Blast, expect: { status: refused, rule: wfrp1e.cast-time } }
  - { do: take-blow, who: Ada, damage: "5", expect: { sheets: { Ada: { wounds: 6 } } } }
  - { do: next-round }
  - { do: cast, caster: Ada, spell: Wind Blast, expect: { status: done } }
