name: Dart
type: weapon
img: systems/saga/icons/dart.svg
system:
  identifier: dart
  description: <p>A weighted point with flights, carried by the handful.</p>
  kind: thrown
  wound: cut
  power: 2
  extentM: 1.5
  secondsPerShot: 4
  massKg: 0.1
  lengthCm: 30
  hoursToMaster: 5
  priceDollars: 20
  evidence:
    power: estimated
    extentM: estimated
    secondsPerShot: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: estimated
    priceDollars: estimated
