name: Garrote
type: weapon
img: systems/saga/icons/wire-coil.svg
system:
  identifier: garrote
  description: <p>A cord between two handles, for a victim taken by surprise.</p>
  kind: melee
  wound: bruise
  power: 2
  massKg: 0.05
  lengthCm: 60
  hoursToMaster: 10
  priceDollars: 5
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
