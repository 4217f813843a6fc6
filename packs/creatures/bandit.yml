name: Bandit
type: creature
img: systems/saga/icons/executioner-hood.svg
system:
  notes: >-
    <p>A road robber in studded leather.</p><section class="secret" id="secret-tactics">
    <p>Brave while the odds are good.</p></section>
  weapon: Small sword
  wound: cut
  dodgePolicy: hurt
  accuracy: 5
  power: 10
  armor: 8
  level: 0
  massKg: 70
  sizeM: 1
  hp:
    max: 10
  dp:
    max: 0
  attributes:
    str:
      value: 3
    tou:
      value: 0
  evidence:
    accuracy: estimated
    power: estimated
    armor: estimated
    hp: estimated
    dp: estimated
    level: estimated
    massKg: estimated
    sizeM: estimated
    attributes: estimated
prototypeToken:
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1:
    attribute: hp
  bar2:
    attribute: dp
