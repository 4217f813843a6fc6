name: Fist
type: weapon
img: systems/saga/icons/fist.svg
system:
  identifier: fist
  description: <p>A bare hand. Anyone who holds no weapon strikes like this.</p>
  kind: melee
  wound: bruise
  power: -2
  massKg: 0
  lengthCm: 0
  hoursToMaster: 0
  priceDollars: 0
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
