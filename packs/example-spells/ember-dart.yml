name: Ember Dart
type: spell
img: systems/saga/icons/fire-ray.svg
system:
  identifier: ember-dart
  description: <p>A coal flies from your fingertip. Aim it as you would an arrow.</p>
  level: 1
  aim: missile
  extentM: 4
  assaults:
    - kind: shock
      formidability: 1
      power: 1D10+2
  duration:
    unit: instant
  evidence:
    level: estimated
    extentM: estimated
    assaults: estimated
