name: Winter's Road
type: spell
img: systems/saga/icons/ice-bolt.svg
system:
  identifier: winters-road
  description: <p>Frost runs out along the ground. All whom it touches are numbed, and some fall hard.</p>
  level: 5
  aim: area
  area:
    shape: line
    sizeM: 20
    widthM: 2
  assaults:
    - kind: shock
      formidability: 3
      power: 3D10
    - kind: risk
      name: Slipping
      depth: 1
      level: 10
      power: 1D10
      wound: bruise
  effects:
    - number: accuracy
      amount: -3
  after: 0
  duration:
    unit: round
    amount: 5
  evidence:
    level: estimated
    area: estimated
    assaults: estimated
    effects: estimated
    after: estimated
    duration: estimated
