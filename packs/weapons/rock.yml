name: Rock
type: weapon
img: systems/saga/icons/rock.svg
system:
  identifier: rock
  description: <p>A stone that fills the palm.</p>
  kind: thrown
  wound: bruise
  power: 3
  extentM: 1.5
  secondsPerShot: 4
  massKg: 0.25
  lengthCm: 8
  hoursToMaster: 1
  priceDollars: 0
  evidence:
    power: estimated
    extentM: estimated
    secondsPerShot: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: derived
    priceDollars: estimated
