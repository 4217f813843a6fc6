name: Brigand
type: poolCharacter
img: systems/saga/portraits/folk/bandit.svg
system:
  concept: Fantasy
  budget: 20
  notes: <p>Shoots from the trees, and runs when someone shoots back.</p>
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
  - from: pool-skills/archery
    system:
      dice: 2
  - from: pool-skills/blunt-weapons
    system:
      dice: 1
  - from: pool-skills/stealth
    system:
      dice: 1
  - from: pool-skills/dodge
    system:
      dice: 1
  - from: pool-weapons/bow
  - from: pool-weapons/club
  - from: pool-armor/padded-coat
