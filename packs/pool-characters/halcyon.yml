name: Halcyon
type: poolCharacter
img: systems/saga/portraits/mage/third-eye.svg
system:
  concept: "Science fiction: the last of the star wardens"
  budget: 100
  notes: <p>Woke after nine centuries to find the war long over, and the post still unrelieved.</p>
  attributes:
    strength: 7
    dexterity: 7
    body: 8
    wit: 6
    willpower: 8
    knowledge: 6
  customAttributes:
    - identifier: psionics
      name: Psionics
      dice: 8
prototypeToken:
  actorLink: true
  disposition: 1
  displayName: 30
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/telepathy
    system:
      dice: 7
  - from: pool-skills/beam-weapons
    system:
      dice: 6
  - from: pool-skills/beam-rifle
    system:
      dice: 5
  - from: pool-skills/dodge
    system:
      dice: 6
  - from: pool-skills/brawling
    system:
      dice: 5
  - from: pool-skills/piloting
    system:
      dice: 4
  - from: pool-skills/perception
    system:
      dice: 5
  - from: pool-skills/leadership
    system:
      dice: 4
  - from: pool-skills/lore
    system:
      dice: 4
  - from: pool-skills/stamina
    system:
      dice: 4
  - from: pool-weapons/beam-rifle
  - from: pool-weapons/mind-spike
  - from: pool-armor/polymer-shell
