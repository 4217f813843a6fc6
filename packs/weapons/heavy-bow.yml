name: Heavy bow
type: weapon
img: systems/saga/icons/bow-string.svg
system:
  identifier: heavy-bow
  description: <p>A war bow that only a strong archer can draw. It reaches 300 m.</p>
  kind: launcher
  wound: cut
  ammunition: heavy arrow
  power: 13
  extentM: 6
  secondsPerShot: 4
  minStr: 5
  massKg: 1.5
  lengthCm: 190
  hoursToMaster: 10
  priceDollars: 1200
  evidence:
    power: estimated
    extentM: stated
    secondsPerShot: stated
    minStr: estimated
    massKg: derived
    lengthCm: estimated
    hoursToMaster: stated
    priceDollars: stated
