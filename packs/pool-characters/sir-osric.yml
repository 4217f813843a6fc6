name: Sir Osric
type: poolCharacter
img: systems/saga/portraits/folk/black-knight-helm.svg
system:
  concept: "Fantasy: a knight without a lord"
  budget: 40
  notes: <p>He sold the castle and kept the sword.</p>
  attributes:
    strength: 4
    dexterity: 4
    body: 5
    wit: 2
    willpower: 4
    knowledge: 2
prototypeToken:
  actorLink: true
  disposition: 1
  displayName: 30
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/edged-weapons
    system:
      dice: 4
  - from: pool-skills/sword
    system:
      dice: 4
  - from: pool-skills/dodge
    system:
      dice: 2
  - from: pool-skills/riding
    system:
      dice: 2
  - from: pool-skills/athletics
    system:
      dice: 2
  - from: pool-skills/leadership
    system:
      dice: 2
  - from: pool-skills/stamina
    system:
      dice: 2
  - from: pool-skills/brawling
    system:
      dice: 1
  - from: pool-weapons/sword
  - from: pool-armor/chain-mail
