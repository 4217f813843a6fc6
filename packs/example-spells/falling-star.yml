name: Falling Star
type: spell
img: systems/saga/icons/meteor-impact.svg
system:
  identifier: falling-star
  description: <p>A white-hot stone drops from the sky. The next takes ten rounds to find.</p>
  level: 9
  aim: area
  area:
    shape: circle
    sizeM: 10
  assaults:
    - kind: shock
      formidability: 5
      power: 8D10
      armorApplies: true
  duration:
    unit: instant
  uses:
    max: 1
    rechargeRounds: 10
  evidence:
    level: estimated
    area: estimated
    assaults: estimated
    uses: estimated
