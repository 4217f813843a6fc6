name: Heavy sword
type: weapon
img: systems/saga/icons/relic-blade.svg
system:
  identifier: heavy-sword
  description: <p>A broad war blade, for two hands or one mighty arm.</p>
  kind: melee
  wound: cut
  edged: true
  power: 13
  massKg: 1.6
  lengthCm: 120
  hoursToMaster: 10
  priceDollars: 2200
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
