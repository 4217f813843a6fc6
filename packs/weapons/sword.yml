name: Sword
type: weapon
img: systems/saga/icons/broadsword.svg
system:
  identifier: sword
  description: <p>The common sidearm. It suits STR 4 in one hand, and is long enough for two.</p>
  kind: melee
  wound: cut
  edged: true
  power: 9
  massKg: 0.9
  lengthCm: 90
  hoursToMaster: 5
  priceDollars: 1000
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
