name: Goblin raider
type: poolCharacter
img: systems/saga/portraits/monster/goblin-head.svg
system:
  concept: Fantasy
  budget: 16
  notes: <p>Comes in dozens, and leaves with the chickens.</p>
  attributes:
    strength: 2
    dexterity: 3
    body: 2
    wit: 2
    willpower: 1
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
  - from: pool-skills/polearms
    system:
      dice: 1
  - from: pool-skills/stealth
    system:
      dice: 2
  - from: pool-skills/dodge
    system:
      dice: 2
  - from: pool-weapons/spear
