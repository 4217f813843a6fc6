name: Commando
type: poolCharacter
img: systems/saga/portraits/folk/balaclava.svg
system:
  concept: Modern
  budget: 36
  notes: <p>One of four. The other three are behind you.</p>
  attributes:
    strength: 4
    dexterity: 4
    body: 4
    wit: 3
    willpower: 4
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
      dice: 4
  - from: pool-skills/rifle
    system:
      dice: 3
  - from: pool-skills/throwing
    system:
      dice: 2
  - from: pool-skills/stealth
    system:
      dice: 3
  - from: pool-skills/dodge
    system:
      dice: 3
  - from: pool-weapons/rifle
  - from: pool-weapons/grenade
  - from: pool-armor/assault-armor
