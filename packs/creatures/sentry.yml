name: Sentry
type: creature
img: systems/saga/icons/pikeman.svg
system:
  notes: >-
    <p>A lookout.</p><section class="secret" id="secret-tactics">
    <p>Keeps watch for the bandits. One dodging point cannot pay for a blow of formidability 2.</p></section>
  weapon: Small sword
  wound: cut
  accuracy: 5
  power: 10
  armor: 8
  level: 1
  massKg: 70
  sizeM: 1
  hp:
    max: 10
  dp:
    max: 1
  attributes:
    str:
      value: 3
    tou:
      value: 0
  missile:
    weapon: Light bow
    accuracy: 1
    power: 7
    extentM: 4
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
    missile: estimated
prototypeToken:
  actorLink: false
  disposition: -1
  displayName: 30
  displayBars: 40
  bar1:
    attribute: hp
  bar2:
    attribute: dp
