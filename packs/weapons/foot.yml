name: Foot
type: weapon
img: systems/saga/icons/boot-kick.svg
system:
  identifier: foot
  description: <p>A kick with a stout boot.</p>
  kind: melee
  wound: bruise
  power: -1
  massKg: 0
  lengthCm: 0
  hoursToMaster: 1
  priceDollars: 0
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
