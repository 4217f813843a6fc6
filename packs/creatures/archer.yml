name: Archer
type: creature
img: systems/saga/icons/bowman.svg
system:
  notes: >-
    <p>Someone with a bow and a quiver.</p><section class="secret" id="secret-tactics">
    <p>A first-level fighter with a medium bow, dangerous by the hundred.</p></section>
  weapon: Dagger
  wound: cut
  accuracy: 2
  power: 8
  armor: 4
  level: 0
  massKg: 65
  sizeM: 1
  hp:
    max: 10
  dp:
    max: 0
  attributes:
    str:
      value: 2
    tou:
      value: 0
  missile:
    weapon: Medium bow
    accuracy: 1
    power: 10
    extentM: 5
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
    missile: derived
prototypeToken:
  actorLink: false
  disposition: 0
  displayName: 30
  displayBars: 40
  bar1:
    attribute: hp
  bar2:
    attribute: dp
