name: Bramble Bonds
type: spell
img: systems/saga/icons/thorny-vine.svg
system:
  identifier: bramble-bonds
  description: <p>Thorns burst from the ground and hold whoever cannot tear free, until you let them wither.</p>
  level: 6
  aim: area
  area:
    shape: circle
    sizeM: 5
  assaults:
    - kind: hazard
      name: Brambles
      level: 20
      attribute: str
  conditions:
    - helpless
  duration:
    unit: untilEnded
  evidence:
    level: estimated
    area: estimated
    assaults: estimated
