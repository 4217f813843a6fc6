name: Shock trooper
type: poolCharacter
img: systems/saga/portraits/machine/robot-helmet.svg
system:
  concept: Science fiction
  budget: 28
  notes: <p>A soldier somewhere inside half a tonne of suit.</p>
  attributes:
    strength: 6
    dexterity: 3
    body: 4
    wit: 2
    willpower: 4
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
  - from: pool-skills/beam-weapons
    system:
      dice: 4
  - from: pool-skills/perception
    system:
      dice: 2
  - from: pool-skills/dodge
    system:
      dice: 1
  - from: pool-weapons/plasma-cannon
  - from: pool-armor/battlesuit
