name: Pencil
type: weapon
img: systems/saga/icons/pencil.svg
system:
  identifier: pencil
  description: <p>It does 1 damage even in a strong hand. Only an assassin's criticals make it deadly.</p>
  kind: melee
  wound: cut
  power: -12
  massKg: 0.01
  lengthCm: 15
  hoursToMaster: 0
  priceDollars: 1
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
