name: Porter's Shoulders
type: spell
img: systems/saga/icons/muscle-up.svg
system:
  identifier: porters-shoulders
  description: <p>A friend finds that everything has grown lighter.</p>
  level: 1
  aim: targets
  effects:
    - number: str
      amount: 2
  duration:
    unit: minute
    amount: 10
  evidence:
    level: estimated
    effects: estimated
    duration: estimated
