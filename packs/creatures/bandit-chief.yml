name: Bandit chief
type: creature
img: systems/saga/icons/barbarian.svg
system:
  notes: >-
    <p>Wears the band's one suit of ring mail.</p><section class="secret" id="secret-tactics">
    <p>Out of dodging points, he will listen to an offer.</p></section>
  weapon: Sword
  wound: cut
  accuracy: 7
  power: 13
  armor: 10
  level: 2
  massKg: 80
  sizeM: 1
  hp:
    max: 12
  dp:
    max: 3
  attributes:
    str:
      value: 4
    tou:
      value: 2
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
