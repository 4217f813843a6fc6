name: Hand axe
type: weapon
img: systems/saga/icons/battered-axe.svg
system:
  identifier: hand-axe
  description: <p>It splits kindling as readily as helmets.</p>
  kind: melee
  wound: cut
  edged: true
  power: 8
  massKg: 0.65
  lengthCm: 45
  hoursToMaster: 2
  priceDollars: 150
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
