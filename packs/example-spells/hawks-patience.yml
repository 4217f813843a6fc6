name: Hawk's Patience
type: spell
img: systems/saga/icons/hawk-emblem.svg
system:
  identifier: hawks-patience
  description: <p>Your companions see each opening a moment before it comes.</p>
  level: 4
  aim: targets
  effects:
    - number: accuracy
      amount: 2
    - number: firingAccuracy
      amount: 3
  duration:
    unit: round
    amount: 10
  evidence:
    level: estimated
    effects: estimated
    duration: estimated
