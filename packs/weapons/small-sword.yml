name: Small sword
type: weapon
img: systems/saga/icons/gladius.svg
system:
  identifier: small-sword
  description: <p>A short blade that anyone of ordinary strength wields unburdened.</p>
  kind: melee
  wound: cut
  edged: true
  power: 7
  massKg: 0.5
  lengthCm: 60
  hoursToMaster: 5
  priceDollars: 500
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
