const COLOURS = { party: 0x3d9bff, foes: 0xff5040, others: 0xffc83d };

let lines: PIXI.Graphics | null = null;

/** Each scene gets a new drawing, whether or not Foundry has destroyed the last. */
export function addEngagementLayer(): void {
  if (lines && !lines.destroyed) lines.destroy();
  lines = canvas.controls?.addChild(new PIXI.Graphics()) ?? null;
  drawEngagements();
}

/** An arrow from each fighter to their opponent, where this user can see both. An ignored attacker's is faint. */
function drawEngagements(): void {
  if (!lines || lines.destroyed || !canvas.ready) return;
  lines.clear();
  for (const combatant of game.combat?.combatants ?? []) {
    const { opponent } = combatant;
    const [from, to] = [combatant, opponent].map((one) =>
      one?.visible ? canvas.tokens?.get(one.tokenId ?? "") : null,
    );
    if (!from?.visible || !to?.visible) continue;
    const ignored = opponent?.ignoring.includes(combatant);
    const size = canvas.scene?.grid.size ?? 100;
    const angle = Math.atan2(to.center.y - from.center.y, to.center.x - from.center.x);
    // Set a little to one side, so that two who fight each other have an arrow each.
    const at = ({ x, y }: { x: number; y: number }, along: number, aside: number): [number, number] => [
      x + size * (along * Math.cos(angle) - aside * Math.sin(angle)),
      y + size * (along * Math.sin(angle) + aside * Math.cos(angle)),
    ];
    const tip = at(to.center, -0.3, 0.12);
    lines.lineStyle(size / 22, COLOURS[combatant.side], ignored ? 0.35 : 0.9);
    lines.moveTo(...at(from.center, 0.3, 0.12)).lineTo(...tip);
    lines
      .moveTo(...at(to.center, -0.45, 0.04))
      .lineTo(...tip)
      .lineTo(...at(to.center, -0.45, 0.2));
  }
}

export const redrawEngagements = foundry.utils.debounce(drawEngagements, 20);
