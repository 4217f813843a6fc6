name: Crossbow
type: weapon
img: systems/saga/icons/crossbow.svg
system:
  identifier: crossbow
  description: <p>Learned in an hour and carried ready to shoot, but four rounds in the loading.</p>
  kind: launcher
  wound: cut
  ammunition: bolt
  power: 12
  extentM: 4
  secondsPerShot: 16
  minStr: 0
  massKg: 3
  lengthCm: 75
  hoursToMaster: 1
  priceDollars: 1500
  evidence:
    power: estimated
    extentM: stated
    secondsPerShot: stated
    minStr: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: stated
    priceDollars: estimated
