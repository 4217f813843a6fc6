name: Mace
type: weapon
img: systems/saga/icons/flanged-mace.svg
system:
  identifier: mace
  description: <p>A metal head that breaks bones and never needs sharpening.</p>
  kind: melee
  wound: bruise
  power: 11
  massKg: 1.2
  lengthCm: 65
  hoursToMaster: 2
  priceDollars: 500
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
