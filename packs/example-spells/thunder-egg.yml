name: Thunder Egg
type: spell
img: systems/saga/icons/bright-explosion.svg
system:
  identifier: thunder-egg
  description: <p>A grey bubble drifts to the spot that you choose and bursts. It does not know friend from foe.</p>
  level: 3
  aim: area
  area:
    shape: circle
    sizeM: 4
  assaults:
    - kind: shock
      formidability: 2
      power: 3D10
      armorApplies: true
      wound: bruise
  duration:
    unit: instant
  evidence:
    level: estimated
    area: estimated
    assaults: estimated
