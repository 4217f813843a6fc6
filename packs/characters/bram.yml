name: Bram
type: character
img: systems/saga/icons/hooded-assassin.svg
system:
  notes: <p>A deckhand who found quieter work ashore. He is at his best against someone who has not seen him. His pack
    is dropped for the fight.</p>
  species: sapien
  sex: male
  age: 25
  level: 1
  attributes:
    str:
      allocation: 1
      training: 2
    dex:
      allocation: 4
      training: 5
    tou:
      allocation: 1
      training: 2
    int:
      allocation: 2
      training: 0
  advances:
    - level: 1
      training: { str: 2, dex: 5, tou: 2, int: 0 }
      picks:
        - { key: assassin, name: Assassin, rank: first, gain: 1, carried: 0, within: [] }
        - { key: fighter, name: Fighter, rank: second, gain: 0.5, carried: 0, within: [] }
        - { key: sailor, name: Sailor, rank: third, gain: 1, carried: 0, within: [] }
      split: []
      allowed: false
  purseDollars: 800
  packDropped: true
prototypeToken:
  actorLink: true
  disposition: 1
  displayName: 30
  displayBars: 50
  bar1:
    attribute: hp
  bar2:
    attribute: dp
items:
  - from: disciplines/assassin
  - from: disciplines/fighter
  - from: disciplines/sailor
  - from: armor/studded-leather
    system:
      slot: body
  - from: weapons/small-sword
    system:
      slot: main
  - from: weapons/throwing-knife
    system:
      quantity: 3
  - from: gear/backpack
  - from: gear/rope
  - from: gear/lockpicks
  - from: gear/rations
    system:
      quantity: 2
  - from: gear/whetstone
