name: Rogue telepath
type: poolCharacter
img: systems/saga/portraits/mage/alien-stare.svg
system:
  concept: Science fiction
  budget: 38
  notes: <p>Knew that you would say that.</p>
  attributes:
    strength: 2
    dexterity: 3
    body: 2
    wit: 5
    willpower: 6
    knowledge: 3
  customAttributes:
    - identifier: psionics
      name: Psionics
      dice: 6
prototypeToken:
  actorLink: false
  disposition: -1
  displayName: 20
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/telepathy
    system:
      dice: 5
  - from: pool-skills/deception
    system:
      dice: 3
  - from: pool-skills/dodge
    system:
      dice: 3
  - from: pool-weapons/mind-spike
  - from: pool-armor/ship-suit
