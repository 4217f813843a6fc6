name: Dara
type: character
img: systems/saga/icons/cowled.svg
system:
  notes: <p>A tavern singer with quick hands. She parries with a dagger where others would carry a shield. Her pack is
    dropped for the fight.</p>
  level: 1
  attributes:
    str:
      allocation: 3
      training: 2
      adjustment: -3
    dex:
      allocation: 3
      training: 5
    tou:
      allocation: 1
      training: 1
      adjustment: 3
    int:
      allocation: 1
      training: 1
  purseDollars: 600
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
  - name: Fighter
    type: discipline
    img: systems/saga/icons/crossed-swords.svg
    system:
      key: fighter
      level: 1
  - name: Thief
    type: discipline
    img: systems/saga/icons/lockpicks.svg
    system:
      key: thief
      level: 1
  - name: Singer
    type: discipline
    img: systems/saga/icons/lyre.svg
    system:
      key: singer
      level: 1
  - from: armor/leather
    system:
      slot: body
  - from: weapons/sabre
    system:
      slot: main
  - from: weapons/dagger
    system:
      slot: off
  - from: weapons/crossbow
  - from: gear/crossbow-bolts
  - from: gear/backpack
  - from: gear/lockpicks
  - from: gear/cloak
  - from: gear/rations
    system:
      quantity: 2
