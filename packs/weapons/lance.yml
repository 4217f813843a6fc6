name: Lance
type: weapon
img: systems/saga/icons/barbed-spear.svg
system:
  identifier: lance
  description: <p>Meant for a charge, when the mount's strength carries it and drives it home.</p>
  kind: melee
  wound: cut
  power: 17
  massKg: 3
  lengthCm: 300
  hoursToMaster: 10
  priceDollars: 600
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
