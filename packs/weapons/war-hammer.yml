name: War hammer
type: weapon
img: systems/saga/icons/warhammer.svg
system:
  identifier: war-hammer
  description: <p>A heavy head on a long haft, for denting plate.</p>
  kind: melee
  wound: bruise
  power: 13
  massKg: 1.8
  lengthCm: 85
  hoursToMaster: 5
  priceDollars: 800
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
