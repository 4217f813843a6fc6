name: Masked henchman
type: poolCharacter
img: systems/saga/portraits/folk/bully-minion.svg
system:
  concept: Superheroes
  budget: 20
  notes: <p>Issued with a number and a uniform.</p>
  attributes:
    strength: 3
    dexterity: 3
    body: 3
    wit: 2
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
  - from: pool-skills/firearms
    system:
      dice: 2
  - from: pool-skills/brawling
    system:
      dice: 2
  - from: pool-skills/dodge
    system:
      dice: 1
  - from: pool-weapons/submachine-gun
