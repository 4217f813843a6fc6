name: Guard
type: creature
img: systems/saga/icons/guards.svg
system:
  notes: >-
    <p>A watchman in ring mail.</p><section class="secret" id="secret-tactics">
    <p>A seasoned one has a second dodging point.</p></section>
  weapon: Sword
  wound: cut
  accuracy: 5
  power: 13
  armor: 10
  level: 1
  massKg: 75
  sizeM: 1
  hp:
    max: 11
  dp:
    max: 1
  attributes:
    str:
      value: 4
    tou:
      value: 1
  evidence:
    accuracy: estimated
    power: estimated
    armor: stated
    hp: estimated
    dp: stated
    level: estimated
    massKg: estimated
    sizeM: estimated
    attributes: estimated
prototypeToken:
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1:
    attribute: hp
  bar2:
    attribute: dp
