name: Sabre
type: weapon
img: systems/saga/icons/sparkling-sabre.svg
system:
  identifier: sabre
  description: <p>A light, curved blade for one hand.</p>
  kind: melee
  wound: cut
  edged: true
  power: 8
  massKg: 0.7
  lengthCm: 75
  hoursToMaster: 5
  priceDollars: 750
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
