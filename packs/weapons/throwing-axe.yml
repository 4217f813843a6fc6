name: Throwing axe
type: weapon
img: systems/saga/icons/tomahawk.svg
system:
  identifier: throwing-axe
  description: <p>It hits hard, but not from far.</p>
  kind: thrown
  wound: cut
  power: 5
  extentM: 1
  secondsPerShot: 4
  massKg: 0.55
  lengthCm: 40
  hoursToMaster: 10
  priceDollars: 150
  evidence:
    power: estimated
    extentM: estimated
    secondsPerShot: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
