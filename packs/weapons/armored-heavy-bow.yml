name: Armored heavy bow
type: weapon
img: systems/saga/icons/bow-string.svg
system:
  identifier: armored-heavy-bow
  description: <p>A heavy bow with steel guards, so that its archer can parry with it as a shield.</p>
  kind: launcher
  wound: cut
  ammunition: heavy arrow
  power: 13
  extentM: 6
  secondsPerShot: 4
  minStr: 5
  shieldDefense: 2
  massKg: 2
  lengthCm: 190
  hoursToMaster: 10
  priceDollars: 1700
  evidence:
    power: estimated
    extentM: derived
    secondsPerShot: derived
    minStr: estimated
    shieldDefense: stated
    massKg: stated
    lengthCm: estimated
    hoursToMaster: derived
    priceDollars: estimated
