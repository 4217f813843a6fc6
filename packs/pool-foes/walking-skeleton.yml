name: Walking skeleton
type: poolCharacter
img: systems/saga/portraits/undead/skeleton.svg
system:
  concept: Fantasy
  budget: 19
  notes: <p>Feels nothing, and still keeps its old post.</p>
  attributes:
    strength: 3
    dexterity: 2
    body: 2
    wit: 1
    willpower: 8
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
  - from: pool-skills/edged-weapons
    system:
      dice: 2
  - from: pool-weapons/sword
