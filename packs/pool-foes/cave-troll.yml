name: Cave troll
type: poolCharacter
img: systems/saga/portraits/monster/troll.svg
system:
  concept: Fantasy
  budget: 32
  notes: <p>Slow to think and very hard to stop.</p>
  attributes:
    strength: 8
    dexterity: 3
    body: 7
    wit: 1
    willpower: 4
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
  - from: pool-skills/blunt-weapons
    system:
      dice: 3
  - from: pool-skills/club
    system:
      dice: 2
  - from: pool-skills/wrestling
    system:
      dice: 3
  - from: pool-weapons/mace
