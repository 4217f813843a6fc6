name: Cyr
type: character
img: systems/saga/portraits/mage/wizard-face.svg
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
      building:
        items:
          - { id: 1pYL0aBR56EpjqGr, quantity: 1, priceDollars: 0 } # Wizard
          - { id: TSFWfjBKRA1DccoS, quantity: 1, priceDollars: 0 } # Fighter
          - { id: awGU13vBN2NCdbHR, quantity: 1, priceDollars: 0 } # Healer
          - { id: vxp6cdKrlrNoRbPb, quantity: 1, priceDollars: 200 } # Dagger
          - { id: CyrBeguile000000, quantity: 1, priceDollars: 0 } # Beguile
          - { id: CyrFlash00000000, quantity: 1, priceDollars: 0 } # Flash
          - { id: CyrEmberDart0000, quantity: 1, priceDollars: 0 } # Ember Dart
          - { id: CyrShoulders0000, quantity: 1, priceDollars: 0 } # Porter's Shoulders
          - { id: cNxrEADCgcffPpKG, quantity: 1, priceDollars: 60 } # Backpack
          - { id: WHDxrq83qGNhygPF, quantity: 1, priceDollars: 300 } # Healer's kit
          - { id: ekwS08qXAwcmJzyS, quantity: 5, priceDollars: 5 } # Bandages
          - { id: EcDzg1k4EUL3DmeY, quantity: 1, priceDollars: 40 } # Writing kit
          - { id: Oq9mh9YrNj60tAzu, quantity: 1, priceDollars: 60 } # Lantern
          - { id: cusxDlasu2RnYeio, quantity: 2, priceDollars: 10 } # Rations
        paidDollars: 705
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
        - { state: prepared, spell: CyrEmberDart0000 }
  - from: disciplines/fighter
  - from: disciplines/healer
  - from: weapons/dagger
    system:
      slot: main
  - from: spells/beguile
    _id: CyrBeguile000000
  - from: spells/flash
    _id: CyrFlash00000000
  - from: example-spells/ember-dart
    _id: CyrEmberDart0000
  - from: example-spells/porters-shoulders
    _id: CyrShoulders0000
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
