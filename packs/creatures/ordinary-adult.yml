name: Ordinary adult
type: creature
img: systems/saga/icons/farmer.svg
system:
  notes: >-
    <p>Someone going about their business.</p><section class="secret" id="secret-tactics">
    <p>No training in arms and no adventures behind them.</p></section>
  weapon: Fist
  wound: bruise
  accuracy: -4
  power: -2
  armor: 0
  level: 0
  massKg: 60
  sizeM: 1
  hp:
    max: 10
  dp:
    max: 0
  attributes:
    str:
      value: 0
    tou:
      value: 0
  evidence:
    accuracy: estimated
    power: estimated
    armor: estimated
    hp: stated
    dp: derived
    level: estimated
    massKg: estimated
    sizeM: derived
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
