name: Stick
type: weapon
img: systems/saga/icons/wood-stick.svg
system:
  identifier: stick
  description: <p>Any sound branch. One bout of practice teaches all there is to know.</p>
  kind: melee
  wound: bruise
  power: 5
  massKg: 0.25
  lengthCm: 70
  hoursToMaster: 1
  priceDollars: 0
  evidence:
    power: estimated
    massKg: estimated
    lengthCm: estimated
    hoursToMaster: derived
    priceDollars: estimated
