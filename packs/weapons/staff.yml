name: Staff
type: weapon
img: systems/saga/icons/bo.svg
system:
  identifier: staff
  description: <p>A walking pole, swung with both hands.</p>
  kind: melee
  wound: bruise
  power: 12
  massKg: 1.5
  lengthCm: 180
  hoursToMaster: 5
  priceDollars: 20
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
