name: Dara
type: character
img: systems/saga/portraits/folk/cowled.svg
system:
  notes: <p>A tavern singer with quick hands. She parries with a dagger where others would carry a shield. Her pack is
    dropped for the fight.</p>
  species: sapien
  sex: female
  age: 21
  level: 1
  attributes:
    str:
      allocation: 3
      training: 2
    dex:
      allocation: 3
      training: 5
    tou:
      allocation: 1
      training: 1
    int:
      allocation: 1
      training: 1
  advances:
    - level: 1
      training: { str: 2, dex: 5, tou: 1, int: 1 }
      picks:
        - { key: fighter, name: Fighter, rank: first, gain: 1, carried: 0, within: [] }
        - { key: thief, name: Thief, rank: second, gain: 1, carried: 0, within: [] }
        - { key: singer, name: Singer, rank: third, gain: 1, carried: 0, within: [] }
      split: []
      allowed: false
      building:
        items:
          - { id: gnMPh2Bh62RLKd3f, quantity: 1, priceDollars: 0 } # Fighter
          - { id: pvUo84rhwB9cMmoF, quantity: 1, priceDollars: 0 } # Thief
          - { id: 9tFdjHuwFXI9wtgu, quantity: 1, priceDollars: 0 } # Singer
          - { id: JYWOazDQyaxHNj5w, quantity: 1, priceDollars: 2700 } # Leather armor
          - { id: CqyCY6hf3IfVgxFH, quantity: 1, priceDollars: 750 } # Sabre
          - { id: evgk6cJbgmYF5QZw, quantity: 1, priceDollars: 200 } # Dagger
          - { id: 75AdZJnrxqfgQhRD, quantity: 1, priceDollars: 1500 } # Crossbow
          - { id: vQHLXfUx5GE2jsor, quantity: 20, priceDollars: 75 } # Crossbow bolts
          - { id: uLwiyGIgGaNLN74L, quantity: 1, priceDollars: 60 } # Backpack
          - { id: TbX1AhPAAi49MJ9y, quantity: 1, priceDollars: 200 } # Lockpicks
          - { id: 3mn2uAFJ7G3hQ79s, quantity: 1, priceDollars: 90 } # Cloak
          - { id: B5JU7C19Fn2j2plB, quantity: 2, priceDollars: 10 } # Rations
        paidDollars: 7020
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
  - from: disciplines/fighter
  - from: disciplines/thief
  - from: disciplines/singer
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
