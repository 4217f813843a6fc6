name: Security robot
type: poolCharacter
img: systems/saga/portraits/machine/robot-golem.svg
system:
  concept: Science fiction
  budget: 28
  notes: <p>Gives one warning, politely.</p>
  attributes:
    strength: 5
    dexterity: 3
    body: 4
    wit: 2
    willpower: 6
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
  - from: pool-skills/beam-weapons
    system:
      dice: 3
  - from: pool-skills/beam-rifle
    system:
      dice: 1
  - from: pool-skills/perception
    system:
      dice: 3
  - from: pool-weapons/beam-rifle
  - from: pool-armor/polymer-shell
