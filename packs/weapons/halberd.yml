name: Halberd
type: weapon
img: systems/saga/icons/halberd.svg
system:
  identifier: halberd
  description: <p>Axe, spike and hook on one pole.</p>
  kind: melee
  wound: cut
  edged: true
  power: 16
  massKg: 2.5
  lengthCm: 210
  hoursToMaster: 10
  priceDollars: 1200
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
