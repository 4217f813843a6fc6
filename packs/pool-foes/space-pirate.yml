name: Space pirate
type: poolCharacter
img: systems/saga/portraits/folk/pirate-skull.svg
system:
  concept: Science fiction
  budget: 26
  notes: <p>Wants the cargo, and can be talked out of the crew.</p>
  attributes:
    strength: 3
    dexterity: 4
    body: 3
    wit: 3
    willpower: 2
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
      dice: 2
  - from: pool-skills/beam-pistol
    system:
      dice: 1
  - from: pool-skills/edged-weapons
    system:
      dice: 2
  - from: pool-skills/piloting
    system:
      dice: 2
  - from: pool-skills/dodge
    system:
      dice: 2
  - from: pool-weapons/beam-pistol
  - from: pool-weapons/vibroblade
  - from: pool-armor/ship-suit
