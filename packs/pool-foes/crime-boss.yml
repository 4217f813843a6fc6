name: Crime boss
type: poolCharacter
img: systems/saga/portraits/folk/fedora.svg
system:
  concept: Modern
  budget: 36
  notes: <p>Has never been in the room when it happened.</p>
  attributes:
    strength: 2
    dexterity: 3
    body: 3
    wit: 5
    willpower: 5
    knowledge: 4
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
  - from: pool-skills/leadership
    system:
      dice: 4
  - from: pool-skills/intimidation
    system:
      dice: 4
  - from: pool-skills/deception
    system:
      dice: 3
  - from: pool-skills/dodge
    system:
      dice: 1
  - from: pool-weapons/pistol
