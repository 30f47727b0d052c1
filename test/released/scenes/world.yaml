ruleset: whent
races:
  - { name: Toth, mundane: [8, 7, 6, 5], essence: [8, 7, 6, 5], stats: { sd: 6 }, elder: true }
religions:
  - { name: Sun, strictures: [Greet the dawn.], artCaps: [singing], fuels: [healing, spell-songs] }
variants:
  - { name: Open Hand, stat: ag, caps: [tumbling] }
professions:
  - { name: Skald, casterType: semi, skillCosts: { singing: 1/2 }, essentialSkills: [singing, spell-songs] }
spells:
  - { name: Dawn Hymn, art: divine-sun, level: 4 }
casters:
  - name: Aun
    race: toth
    religion: Sun
    drawing: { divine: 6 }
    forming: [{ art: divine-sun, ranks: 9 }]
    skills: { religion: 6, singing: 5 }
    spells: [Dawn Hymn]
steps:
  - { plan: cast, caster: Aun, spell: Dawn Hymn, expect: { plan: { ecl: 5 } } }
