name: Necromancer
type: poolCharacter
img: systems/saga/portraits/mage/warlock-hood.svg
system:
  concept: Fantasy
  budget: 38
  notes: <p>Never short of staff.</p>
  attributes:
    strength: 2
    dexterity: 3
    body: 2
    wit: 4
    willpower: 5
    knowledge: 5
  customAttributes:
    - identifier: magic
      name: Magic
      dice: 5
prototypeToken:
  actorLink: false
  disposition: -1
  displayName: 20
  bar1:
    attribute: null
  bar2:
    attribute: null
items:
  - from: pool-skills/sorcery
    system:
      dice: 4
  - from: pool-skills/fire-bolt
    system:
      dice: 2
  - from: pool-skills/lore
    system:
      dice: 4
  - from: pool-skills/dodge
    system:
      dice: 1
  - from: pool-skills/edged-weapons
    system:
      dice: 1
  - from: pool-weapons/fire-bolt
  - from: pool-weapons/dagger
