name: Poppy Breath
type: spell
img: systems/saga/icons/poppy.svg
system:
  identifier: poppy-breath
  description: <p>A sweet, warm air settles, and eyelids grow heavy.</p>
  level: 3
  aim: area
  area:
    shape: circle
    sizeM: 3
  assaults:
    - kind: hazard
      name: Drowsiness
      level: 13
      attribute: tou
  conditions:
    - asleep
  duration:
    unit: minute
    amount: 10
  evidence:
    level: estimated
    area: estimated
    assaults: estimated
    duration: estimated
