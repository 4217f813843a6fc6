name: Sling
type: weapon
img: systems/saga/icons/sling.svg
system:
  identifier: sling
  description: <p>Quiet, cheap and pocket-sized, but months in the learning.</p>
  kind: launcher
  wound: bruise
  ammunition: bullet
  power: 6
  extentM: 3
  secondsPerShot: 4
  minStr: -4
  massKg: 0.1
  lengthCm: 70
  hoursToMaster: 100
  priceDollars: 20
  evidence:
    power: estimated
    extentM: estimated
    secondsPerShot: estimated
    minStr: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: stated
    priceDollars: estimated
