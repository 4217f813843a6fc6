name: Street tough
type: poolCharacter
img: systems/saga/portraits/folk/brass-knuckles.svg
system:
  concept: Modern
  budget: 20
  notes: <p>Braver with his friends watching.</p>
  attributes:
    strength: 4
    dexterity: 3
    body: 3
    wit: 2
    willpower: 2
    knowledge: 1
prototypeToken:
  actorLink: false
  disposition: -1
  displayName: 20
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/brawling
    system:
      dice: 2
  - from: pool-skills/blunt-weapons
    system:
      dice: 1
  - from: pool-skills/intimidation
    system:
      dice: 2
  - from: pool-weapons/club
  - from: pool-armor/biker-jacket
