name: Medium bow
type: weapon
img: systems/saga/icons/bow-arrow.svg
system:
  identifier: medium-bow
  description: "<p>The long bow: a shot each round, to 250 m at the most.</p>"
  kind: launcher
  wound: cut
  ammunition: arrow
  power: 10
  extentM: 5
  secondsPerShot: 4
  minStr: 1
  massKg: 1
  lengthCm: 180
  hoursToMaster: 10
  priceDollars: 800
  evidence:
    power: stated
    extentM: stated
    secondsPerShot: stated
    minStr: estimated
    massKg: derived
    lengthCm: estimated
    hoursToMaster: stated
    priceDollars: estimated
