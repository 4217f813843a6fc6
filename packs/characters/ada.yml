name: Ada
type: character
img: systems/saga/icons/swordwoman.svg
system:
  notes: "<p>A caravan guard's daughter who can follow a trail and hold a line. She has dropped her pack to fight:
    carrying it costs her 4 accuracy.</p>"
  level: 1
  attributes:
    str:
      allocation: 4
      training: 4
      adjustment: -3
    dex:
      allocation: 2
      training: 5
    tou:
      allocation: 2
      training: 0
      adjustment: 3
    int:
      allocation: 0
      training: 0
  purseDollars: 500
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
  - name: Ranger
    type: discipline
    img: systems/saga/icons/deer-track.svg
    system:
      key: ranger
      level: 1
  - name: Rider
    type: discipline
    img: systems/saga/icons/horse-head.svg
    system:
      key: rider
      level: 1
  - from: armor/ring
    system:
      slot: body
  - from: weapons/sword
    system:
      slot: main
  - from: shields/medium
    system:
      slot: off
  - from: weapons/medium-bow
  - from: gear/arrows
  - from: gear/backpack
  - from: gear/blanket
  - from: gear/waterskin
  - from: gear/rations
    system:
      quantity: 2
  - from: gear/whetstone
