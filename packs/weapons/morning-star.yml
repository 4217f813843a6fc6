name: Morning star
type: weapon
img: systems/saga/icons/spiked-mace.svg
system:
  identifier: morning-star
  description: <p>A spiked ball swung on a chain, and a danger to the beginner who holds it.</p>
  kind: melee
  wound: cut
  power: 13
  massKg: 1.6
  lengthCm: 75
  hoursToMaster: 10
  priceDollars: 900
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
