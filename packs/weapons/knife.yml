name: Knife
type: weapon
img: systems/saga/icons/bowie-knife.svg
system:
  identifier: knife
  description: <p>A short working blade that nobody remarks on.</p>
  kind: melee
  wound: cut
  edged: true
  power: 4
  massKg: 0.15
  lengthCm: 25
  hoursToMaster: 1
  priceDollars: 50
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
