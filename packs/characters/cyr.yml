name: Cyr
type: character
img: systems/saga/icons/wizard-face.svg
system:
  notes: <p>A newly qualified wizard who also knows how to bind a cut. He wears no armor, so he should stay behind Ada.</p>
  level: 1
  attributes:
    str:
      allocation: 0
      training: 0
    dex:
      allocation: 2
      training: 0
    tou:
      allocation: 2
      training: 3
    int:
      allocation: 4
      training: 6
  purseDollars: 1200
  packDropped: false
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
  - name: Wizard
    type: discipline
    img: systems/saga/icons/pointy-hat.svg
    system:
      key: wizard
      level: 1
  - name: Fighter
    type: discipline
    img: systems/saga/icons/crossed-swords.svg
    system:
      key: fighter
      level: 0.5
  - name: Healer
    type: discipline
    img: systems/saga/icons/healing.svg
    system:
      key: healer
      level: 0.5
  - from: weapons/dagger
    system:
      slot: main
  - from: spells/beguile
  - from: spells/flash
  - from: gear/backpack
  - from: gear/healers-kit
  - from: gear/bandages
    system:
      quantity: 5
  - from: gear/writing-kit
  - from: gear/lantern
  - from: gear/rations
    system:
      quantity: 2
