name: Hired gun
type: poolCharacter
img: systems/saga/portraits/folk/police-target.svg
system:
  concept: Modern
  budget: 24
  notes: <p>Paid by the day, and not enough to die for it.</p>
  attributes:
    strength: 3
    dexterity: 3
    body: 3
    wit: 3
    willpower: 3
    knowledge: 2
prototypeToken:
  actorLink: false
  disposition: -1
  displayName: 20
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/firearms
    system:
      dice: 2
  - from: pool-skills/pistol
    system:
      dice: 1
  - from: pool-skills/brawling
    system:
      dice: 2
  - from: pool-skills/dodge
    system:
      dice: 1
  - from: pool-skills/intimidation
    system:
      dice: 1
  - from: pool-weapons/pistol
  - from: pool-armor/biker-jacket
