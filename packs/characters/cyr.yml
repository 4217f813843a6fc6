name: Cyr
type: character
img: systems/saga/icons/wizard-face.svg
system:
  notes: <p>A newly qualified wizard who also knows how to bind a cut. He wears no armor, so he should stay behind Ada.</p>
  species: sapien
  sex: male
  age: 24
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
  advances:
    - level: 1
      training: { str: 0, dex: 0, tou: 3, int: 6 }
      picks:
        - { key: wizard, name: Wizard, rank: first, gain: 1, carried: 0, within: [] }
        - { key: fighter, name: Fighter, rank: second, gain: 0.5, carried: 0, within: [] }
        - { key: healer, name: Healer, rank: third, gain: 0.5, carried: 0, within: [] }
      split: []
      allowed: false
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
  - from: disciplines/wizard
    system:
      slots:
        - { state: prepared, spell: CyrBeguile000000 }
        - { state: prepared, spell: CyrFlash00000000 }
  - from: disciplines/fighter
  - from: disciplines/healer
  - from: weapons/dagger
    system:
      slot: main
  - from: spells/beguile
    _id: CyrBeguile000000
  - from: spells/flash
    _id: CyrFlash00000000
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
