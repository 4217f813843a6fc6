name: Light bow
type: weapon
img: systems/saga/icons/pocket-bow.svg
system:
  identifier: light-bow
  description: <p>A hunter's bow with an easy draw.</p>
  kind: launcher
  wound: cut
  ammunition: light arrow
  power: 7
  extentM: 4
  secondsPerShot: 4
  minStr: -2
  massKg: 0.7
  lengthCm: 120
  hoursToMaster: 10
  priceDollars: 400
  evidence:
    power: estimated
    extentM: estimated
    secondsPerShot: stated
    minStr: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: stated
    priceDollars: estimated
