name: Maelis
type: poolCharacter
img: systems/saga/portraits/mage/wizard-face.svg
system:
  concept: "Fantasy: a hedge sorcerer"
  budget: 40
  notes: <p>Thrown out of two colleges, both of which have since been rebuilt.</p>
  attributes:
    strength: 2
    dexterity: 3
    body: 3
    wit: 3
    willpower: 4
    knowledge: 4
  customAttributes:
    - identifier: magic
      name: Magic
      dice: 4
prototypeToken:
  actorLink: true
  disposition: 1
  displayName: 30
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/sorcery
    system:
      dice: 3
  - from: pool-skills/fire-bolt
    system:
      dice: 3
  - from: pool-skills/lore
    system:
      dice: 3
  - from: pool-skills/medicine
    system:
      dice: 2
  - from: pool-skills/first-aid
    system:
      dice: 2
  - from: pool-skills/dodge
    system:
      dice: 2
  - from: pool-skills/polearms
    system:
      dice: 1
  - from: pool-skills/survival
    system:
      dice: 1
  - from: pool-weapons/fire-bolt
  - from: pool-weapons/quarterstaff
  - from: pool-armor/padded-coat
