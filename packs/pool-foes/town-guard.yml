name: Town guard
type: poolCharacter
img: systems/saga/portraits/folk/guards.svg
system:
  concept: Fantasy
  budget: 20
  notes: <p>Average in every way, and would like to get home.</p>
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
  - from: pool-skills/edged-weapons
    system:
      dice: 1
  - from: pool-skills/perception
    system:
      dice: 1
  - from: pool-weapons/sword
  - from: pool-armor/leather-armor
