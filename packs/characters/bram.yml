name: Bram
type: character
img: systems/saga/portraits/folk/hooded-assassin.svg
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
      building:
        items:
          - { id: Om2jdaDXN33BBtev, quantity: 1, priceDollars: 0 } # Assassin
          - { id: zVTP2Lm8LjrqTwZQ, quantity: 1, priceDollars: 0 } # Fighter
          - { id: GkGDYVXUbO3BnQAL, quantity: 1, priceDollars: 0 } # Sailor
          - { id: QU5j47z0G94zrxac, quantity: 1, priceDollars: 4800 } # Studded leather
          - { id: xdOWOiprNo8qAFTF, quantity: 1, priceDollars: 500 } # Small sword
          - { id: yHaBmLTTKPX07uH9, quantity: 3, priceDollars: 80 } # Throwing knife
          - { id: OKftKbj1ZUGVQSFq, quantity: 1, priceDollars: 60 } # Backpack
          - { id: jmMBxkpy6F8zAUku, quantity: 1, priceDollars: 40 } # Rope
          - { id: u4DRmqU6JPszw7KJ, quantity: 1, priceDollars: 200 } # Lockpicks
          - { id: iEevaniCZRCGCWxi, quantity: 2, priceDollars: 10 } # Rations
          - { id: gXmLc0MiwWrYgeCm, quantity: 1, priceDollars: 10 } # Whetstone
        paidDollars: 5870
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
