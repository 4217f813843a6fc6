name: Wren
type: poolCharacter
img: systems/saga/portraits/folk/hooded-assassin.svg
system:
  concept: "Fantasy: a rooftop burglar"
  budget: 40
  notes: <p>She steals only from upper floors, and has never once used the stairs.</p>
  attributes:
    strength: 2
    dexterity: 4
    body: 3
    wit: 4
    willpower: 3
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
      dice: 3
  - from: pool-skills/dagger
    system:
      dice: 3
  - from: pool-skills/dodge
    system:
      dice: 3
  - from: pool-skills/climbing
    system:
      dice: 2
  - from: pool-skills/stealth
    system:
      dice: 3
  - from: pool-skills/thievery
    system:
      dice: 3
  - from: pool-skills/lockpicking
    system:
      dice: 2
  - from: pool-skills/perception
    system:
      dice: 2
  - from: pool-skills/deception
    system:
      dice: 1
  - from: pool-weapons/dagger
  - from: pool-weapons/throwing-knife
  - from: pool-armor/leather-armor
