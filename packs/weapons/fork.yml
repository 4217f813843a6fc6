name: Fork
type: weapon
img: systems/saga/icons/knife-fork.svg
system:
  identifier: fork
  description: <p>What comes to hand when a fight starts at dinner.</p>
  kind: melee
  wound: cut
  power: 0
  massKg: 0.05
  lengthCm: 20
  hoursToMaster: 0
  priceDollars: 5
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
