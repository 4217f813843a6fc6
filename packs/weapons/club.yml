name: Club
type: weapon
img: systems/saga/icons/wood-club.svg
system:
  identifier: club
  description: <p>A length of hardwood, thick at the far end.</p>
  kind: melee
  wound: bruise
  power: 8
  massKg: 0.7
  lengthCm: 65
  hoursToMaster: 1
  priceDollars: 10
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
