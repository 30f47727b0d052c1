ruleset: wfrp1e
casters:
  - { name: Ada, careers: { wizard: 2 }, powerLevel: 17, magicPoints: 0 }
  - { name: Bryn, careers: { druidic-priest: 1 }, powerLevel: 9, magicPoints: 0 }
steps:
  # A point of sleep takes 600 / 17 minutes, a little over 35.
  - { do: pass-time, minutes: 35, activity: { Ada: sleep }, expect: { sheets: { Ada: { magicPoints: 0 } } } }
  - { do: pass-time, minutes: 1, activity: { Ada: sleep }, expect: { sheets: { Ada: { magicPoints: 1 } } } }
  - { do: pass-time, minutes: 34, activity: { Ada: sleep }, expect: { sheets: { Ada: { magicPoints: 1 } } } }
  - { do: pass-time, minutes: 9, activity: { Bryn: ritual }, expect: { sheets: { Bryn: { magicPoints: 0 } } } }
  - do: pass-time # waking lost Ada the part of a point
    minutes: 30
    activity: { Ada: sleep, Bryn: ritual }
    expect: { sheets: { Ada: { magicPoints: 1 }, Bryn: { magicPoints: 9 } } }
