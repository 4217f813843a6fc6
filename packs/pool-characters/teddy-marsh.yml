name: Teddy Marsh
type: poolCharacter
img: systems/saga/portraits/folk/hoodie.svg
system:
  concept: "Modern: a bicycle courier"
  budget: 20
  notes: <p>He delivered the wrong parcel to the wrong people.</p>
  attributes:
    strength: 2
    dexterity: 4
    body: 3
    wit: 3
    willpower: 2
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
  - from: pool-skills/athletics
    system:
      dice: 1
  - from: pool-skills/dodge
    system:
      dice: 2
  - from: pool-skills/perception
    system:
      dice: 1
  - from: pool-weapons/club
  - from: pool-armor/biker-jacket
