name: Hippogriff
type: creature
img: systems/saga/icons/griffin-symbol.svg
system:
  notes: >-
    <p>A flying mount.</p><section class="secret" id="secret-tactics">
    <p>Frail for its size, with wings that are bare to arrows.</p></section>
  weapon: Beak and talons
  wound: cut
  accuracy: 4
  power: 15
  armor: 0
  level: 0
  massKg: 240
  sizeM: 3
  hp:
    max: 20
  dp:
    max: 0
  attributes:
    str:
      value: 15
    tou:
      value: 0
  evidence:
    accuracy: estimated
    power: estimated
    armor: estimated
    hp: stated
    dp: estimated
    level: estimated
    massKg: estimated
    sizeM: stated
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
  width: 3
  height: 3
