name: Fan of Cinders
type: spell
img: systems/saga/icons/fire-breath.svg
system:
  identifier: fan-of-cinders
  description: <p>Sparks spray from your open hand, and some of them catch.</p>
  level: 2
  aim: area
  area:
    shape: cone
    sizeM: 6
  assaults:
    - kind: shock
      formidability: 1
      power: 2D6
    - kind: risk
      name: Catching fire
      depth: 1
      level: 8
  conditions:
    - burning
  duration:
    unit: round
    amount: 3
  evidence:
    level: estimated
    area: estimated
    assaults: estimated
    duration: estimated
