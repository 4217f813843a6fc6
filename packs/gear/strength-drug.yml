name: Strength drug
type: gear
img: systems/saga/icons/pill.svg
system:
  identifier: strength-drug
  description: <p>One dose makes you stronger for an hour.</p>
  massKg: 0.01
  priceDollars: 200
  packed: false
  aim: self
  effects:
    - number: str
      amount: 2
  duration:
    unit: hour
    amount: 1
  evidence:
    massKg: estimated
    priceDollars: estimated
    effects: estimated
    duration: estimated
