name: Bark Coat
type: spell
img: systems/saga/icons/birch-trees.svg
system:
  identifier: bark-coat
  description: <p>Your skin roughens and turns a blade. It weighs nothing.</p>
  level: 2
  aim: self
  effects:
    - number: armor
      amount: 5
  duration:
    unit: hour
    amount: 1
  evidence:
    level: estimated
    effects: estimated
    duration: estimated
