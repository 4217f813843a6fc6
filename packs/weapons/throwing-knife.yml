name: Throwing knife
type: weapon
img: systems/saga/icons/thrown-knife.svg
system:
  identifier: throwing-knife
  description: <p>Balanced to turn once in the air.</p>
  kind: thrown
  wound: cut
  power: 3
  extentM: 1
  secondsPerShot: 4
  massKg: 0.2
  lengthCm: 25
  hoursToMaster: 10
  priceDollars: 80
  evidence:
    power: estimated
    extentM: estimated
    secondsPerShot: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
