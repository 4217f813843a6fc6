name: Javelin
type: weapon
img: systems/saga/icons/thrown-spear.svg
system:
  identifier: javelin
  description: <p>A slender spear, and the farthest flying of hurled weapons.</p>
  kind: thrown
  wound: cut
  power: 6
  extentM: 2
  secondsPerShot: 4
  massKg: 0.7
  lengthCm: 150
  hoursToMaster: 5
  priceDollars: 100
  evidence:
    power: stated
    extentM: estimated
    secondsPerShot: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
