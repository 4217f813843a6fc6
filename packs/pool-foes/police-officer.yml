name: Police officer
type: poolCharacter
img: systems/saga/portraits/folk/police-officer-head.svg
system:
  concept: Modern
  budget: 27
  notes: <p>Has already called for help.</p>
  attributes:
    strength: 3
    dexterity: 3
    body: 3
    wit: 3
    willpower: 3
    knowledge: 3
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
  - from: pool-skills/pistol
    system:
      dice: 1
  - from: pool-skills/blunt-weapons
    system:
      dice: 1
  - from: pool-skills/driving
    system:
      dice: 2
  - from: pool-skills/perception
    system:
      dice: 2
  - from: pool-skills/dodge
    system:
      dice: 1
  - from: pool-weapons/pistol
  - from: pool-weapons/club
  - from: pool-armor/ballistic-vest
