name: Adder's Kiss
type: spell
img: systems/saga/icons/snake-bite.svg
system:
  identifier: adders-kiss
  description: <p>Your touch leaves two small punctures. The venom needs only a scratch.</p>
  level: 4
  aim: touch
  assaults:
    - kind: shock
      formidability: 2
      power: 2D10
      armorApplies: true
      wound: cut
    - kind: risk
      name: Venom
      depth: 1
      level: 13
      power: 2D10
      needsDamage: true
  effects:
    - number: str
      amount: -3
  conditions:
    - poisoned
  duration:
    unit: hour
    amount: 1
  evidence:
    level: estimated
    assaults: estimated
    effects: estimated
    duration: estimated
