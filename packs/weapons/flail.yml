name: Flail
type: weapon
img: systems/saga/icons/flail.svg
system:
  identifier: flail
  description: <p>A hinged bar on a long handle. Practice with a morning star counts for 7 of its 10 hours.</p>
  kind: melee
  wound: bruise
  power: 12
  massKg: 1.4
  lengthCm: 120
  hoursToMaster: 10
  priceDollars: 400
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: stated
    priceDollars: estimated
