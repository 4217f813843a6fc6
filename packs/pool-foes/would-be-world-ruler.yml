name: Would-be world ruler
type: poolCharacter
img: systems/saga/portraits/folk/overlord-helm.svg
system:
  concept: Superheroes
  budget: 100
  notes: <p>Will explain the whole plan, if you let him.</p>
  attributes:
    strength: 6
    dexterity: 8
    body: 7
    wit: 10
    willpower: 11
    knowledge: 12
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
      dice: 7
  - from: pool-skills/beam-rifle
    system:
      dice: 4
  - from: pool-skills/engineering
    system:
      dice: 9
  - from: pool-skills/computers
    system:
      dice: 7
  - from: pool-skills/leadership
    system:
      dice: 6
  - from: pool-skills/intimidation
    system:
      dice: 6
  - from: pool-skills/dodge
    system:
      dice: 7
  - from: pool-weapons/beam-rifle
  - from: pool-armor/battlesuit
