name: Studded leather
type: armor
img: systems/saga/icons/leather-armor.svg
system:
  identifier: studded-leather
  description: <p>Hide stiffened with rivets and small plates. It matches light ring for less money, but wears out sooner.</p>
  protection: 8
  massKg: 12
  priceDollars: 4800
  evidence:
    protection: stated
    massKg: stated
    priceDollars: stated
