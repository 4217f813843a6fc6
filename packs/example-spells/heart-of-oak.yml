name: Heart of Oak
type: spell
img: systems/saga/icons/oak.svg
system:
  identifier: heart-of-oak
  description: <p>Old hurts close, and new ones matter less for a while.</p>
  level: 7
  aim: touch
  effects:
    - number: hp
      amount: 10
  healing: 2D10
  duration:
    unit: hour
    amount: 8
  evidence:
    level: estimated
    effects: estimated
    duration: estimated
