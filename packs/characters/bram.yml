name: Bram
type: character
img: systems/saga/icons/hooded-assassin.svg
system:
  notes: <p>A deckhand who found quieter work ashore. He is at his best against someone who has not seen him. His pack
    is dropped for the fight.</p>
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
  - name: Assassin
    type: discipline
    img: systems/saga/icons/cloak-dagger.svg
    system:
      key: assassin
      level: 1
  - name: Fighter
    type: discipline
    img: systems/saga/icons/crossed-swords.svg
    system:
      key: fighter
      level: 0.5
  - name: Sailor
    type: discipline
    img: systems/saga/icons/sailboat.svg
    system:
      key: sailor
      level: 1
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
