name: Great sword
type: weapon
img: systems/saga/icons/two-handed-sword.svg
system:
  identifier: great-sword
  description: <p>Nearly as tall as its bearer, who needs both hands and STR 6.</p>
  kind: melee
  wound: cut
  edged: true
  power: 15
  massKg: 2.2
  lengthCm: 150
  hoursToMaster: 10
  priceDollars: 3200
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
