name: Battle axe
type: weapon
img: systems/saga/icons/battle-axe.svg
system:
  identifier: battle-axe
  description: <p>A wide blade on a haft long enough for both hands.</p>
  kind: melee
  wound: cut
  edged: true
  power: 12
  massKg: 1.5
  lengthCm: 90
  hoursToMaster: 5
  priceDollars: 900
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
