name: Detective Okoro
type: poolCharacter
img: systems/saga/portraits/folk/spy.svg
system:
  concept: "Modern: a homicide detective"
  budget: 40
  notes: <p>Twenty years on the job, and one case that she still takes home.</p>
  attributes:
    strength: 3
    dexterity: 3
    body: 3
    wit: 4
    willpower: 4
    knowledge: 3
prototypeToken:
  actorLink: true
  disposition: 1
  displayName: 30
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/firearms
    system:
      dice: 3
  - from: pool-skills/pistol
    system:
      dice: 3
  - from: pool-skills/investigation
    system:
      dice: 4
  - from: pool-skills/perception
    system:
      dice: 3
  - from: pool-skills/dodge
    system:
      dice: 2
  - from: pool-skills/driving
    system:
      dice: 2
  - from: pool-skills/intimidation
    system:
      dice: 2
  - from: pool-skills/brawling
    system:
      dice: 1
  - from: pool-weapons/pistol
  - from: pool-armor/ballistic-vest
