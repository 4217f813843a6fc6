name: Juno Vale
type: poolCharacter
img: systems/saga/portraits/folk/astronaut-helmet.svg
system:
  concept: "Science fiction: a freighter pilot"
  budget: 40
  notes: <p>Eleven more payments and the ship is hers.</p>
  attributes:
    strength: 2
    dexterity: 4
    body: 3
    wit: 4
    willpower: 3
    knowledge: 3
prototypeToken:
  actorLink: true
  disposition: 1
  displayName: 30
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/piloting
    system:
      dice: 4
  - from: pool-skills/docking
    system:
      dice: 2
  - from: pool-skills/beam-weapons
    system:
      dice: 3
  - from: pool-skills/beam-pistol
    system:
      dice: 2
  - from: pool-skills/dodge
    system:
      dice: 3
  - from: pool-skills/engineering
    system:
      dice: 3
  - from: pool-skills/computers
    system:
      dice: 2
  - from: pool-skills/persuasion
    system:
      dice: 1
  - from: pool-skills/haggling
    system:
      dice: 1
  - from: pool-weapons/beam-pistol
  - from: pool-armor/ship-suit
