name: Armor repair kit
type: gear
img: systems/saga/icons/sewing-needle.svg
system:
  identifier: armor-repair-kit
  description: <p>Rivets, wire and straps, to keep a suit going until the next town.</p>
  massKg: 0.5
  priceDollars: 50
  evidence:
    massKg: estimated
    priceDollars: estimated
