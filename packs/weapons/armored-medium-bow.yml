name: Armored medium bow
type: weapon
img: systems/saga/icons/bow-arrow.svg
system:
  identifier: armored-medium-bow
  description: <p>A medium bow with steel guards, so that its archer can parry with it as a shield.</p>
  kind: launcher
  wound: cut
  ammunition: arrow
  power: 10
  extentM: 5
  secondsPerShot: 4
  minStr: 1
  shieldDefense: 2
  massKg: 1.3
  lengthCm: 180
  hoursToMaster: 10
  priceDollars: 1100
  evidence:
    power: derived
    extentM: derived
    secondsPerShot: derived
    minStr: estimated
    shieldDefense: stated
    massKg: stated
    lengthCm: estimated
    hoursToMaster: derived
    priceDollars: estimated
