name: Long sword
type: weapon
img: systems/saga/icons/pointy-sword.svg
system:
  identifier: long-sword
  description: <p>It takes STR 7 to wield freely in one hand. Most people use both.</p>
  kind: melee
  wound: cut
  edged: true
  power: 11
  massKg: 1.2
  lengthCm: 105
  hoursToMaster: 5
  priceDollars: 1500
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
