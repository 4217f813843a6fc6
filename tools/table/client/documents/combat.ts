import type { Data, Loose } from "../../common/loose.ts";
import { Document } from "../data/document.ts";
import {
  EmbeddedCollectionField,
  ForeignDocumentField,
  recordFields,
  sortField,
  typeFields,
} from "../data/document-fields.ts";
import { BooleanField, NumberField } from "../data/fields.ts";
import { Hooks } from "../hooks.ts";
import { generation } from "../release.ts";
import { getDocumentClass } from "../uuid.ts";

async function moveTo(
  combat: Combat,
  hook: string,
  round: number,
  turn: number | null,
  direction: number,
): Promise<Combat> {
  const changes = { round, turn };
  const options = { direction, worldTime: { delta: combat.getTimeDelta(combat.round, combat.turn, round, turn) } };
  Hooks.callAll(hook, combat, changes, options);
  await combat.update(changes, options);
  return combat;
}

/** The turn and round events run in every tab of the active GM, and nowhere else. */
async function runTurnEvents(combat: Combat, previous: Data, current: Data): Promise<void> {
  const advanced =
    current.round > previous.round || (current.round === previous.round && current.turn > (previous.turn ?? -1));
  if (advanced && game.user.isActiveGM) {
    const [before, now] = [previous, current].map(({ combatantId }) => combat.combatants.get(combatantId));
    if (before && previous.round > 0)
      await combat._onEndTurn(before, { round: previous.round, turn: previous.turn, skipped: false });
    if (current.round > previous.round) {
      if (previous.round > 0) await combat._onEndRound({ round: previous.round, skipped: false });
      await combat._onStartRound({ round: current.round, skipped: false });
    }
    if (now) await combat._onStartTurn(now, { round: current.round, turn: current.turn, skipped: false });
  }
  Hooks.callAll("combatTurnChange", combat, previous, current);
}

function turnState({ round, turn, combatant }: Combat): Data {
  return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
}

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema(): Data {
    return {
      ...recordFields(),
      ...typeFields("Combat", "base"),
      scene: new ForeignDocumentField({ documentName: "Scene" }),
      combatants: new EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0, initial: null }),
      sort: sortField(),
    };
  }

  _configure(options: Data): void {
    super._configure(options);
    this.turns = [];
    this.current = this.previous = {
      round: this._source.round,
      turn: this._source.turn,
      combatantId: null,
      tokenId: null,
    };
  }

  get combatant(): Loose {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get visible(): boolean {
    return true;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }

  /** The order is worked out once, and again only when the combatants change. */
  prepareDerivedData(): void {
    if (this.combatants.size > 0 && this.turns.length === 0) this.setupTurns();
  }

  setupTurns(): Loose[] {
    // Foundry passes the comparator unbound, so it has no `this`.
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    if (this.turn !== null) this.turn = Math.max(0, Math.min(this.turn, this.turns.length - 1));
    this.current = turnState(this);
    return this.turns;
  }

  _sortCombatants(a: Loose, b: Loose): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByToken(token: Loose): Loose[] {
    return this.combatants.filter(({ tokenId }: Loose) => tokenId === (token.id ?? token));
  }

  getTimeDelta(fromRound: number, _fromTurn: number | null, toRound: number, _toTurn: number | null): number {
    return (Math.max(toRound, 1) - Math.max(fromRound, 1)) * CONFIG.time.roundTime;
  }

  async activate(): Promise<Loose> {
    const rivals = game.combats.filter((other: Combat) => other.active && other !== this);
    await Combat.updateDocuments([
      ...rivals.map(({ id }: Combat) => ({ _id: id, active: false })),
      { _id: this.id, active: true },
    ]);
    return this;
  }

  async startCombat(): Promise<Combat> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  nextRound(): Promise<Combat> {
    return moveTo(this, "combatRound", this.round + 1, this.turn === null ? null : 0, 1);
  }

  async previousRound(): Promise<Combat> {
    if (this.round === 0) return this;
    const turn = this.round === 1 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return moveTo(this, "combatRound", this.round - 1, turn, -1);
  }

  nextTurn(): Promise<Combat> {
    const turn = (this.turn ?? -1) + 1;
    return this.round === 0 || turn >= this.turns.length
      ? this.nextRound()
      : moveTo(this, "combatTurn", this.round, turn, 1);
  }

  previousTurn(): Promise<Combat> {
    return this.turn ? moveTo(this, "combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async endCombat(): Promise<Combat> {
    const question = {
      window: { title: "End the encounter?" },
      content: "<p>This empties the tracker.</p>",
      modal: true,
    };
    if (await foundry.applications.api.DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async rollInitiative(ids: string | string[], { formula, messageOptions }: Data = {}): Promise<Combat> {
    const updates = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      updates.push({ _id: combatant.id, initiative: roll.total });
      const speaker = getDocumentClass("ChatMessage").getSpeaker({
        actor: combatant.actor,
        token: combatant.token,
        alias: combatant.name,
      });
      const privately = generation >= 14 ? { messageMode: "gm" } : { rollMode: "gmroll" };
      await roll.toMessage({ speaker, flavor: "Initiative", ...messageOptions }, combatant.hidden ? privately : {});
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    return this;
  }

  rollAll(options?: Data): Promise<Combat> {
    const waiting = this.combatants.filter((combatant: Loose) => combatant.isOwner && combatant.initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }: Loose) => id),
      options,
    );
  }

  rollNPC(options?: Data): Promise<Combat> {
    const waiting = this.combatants.filter(
      (combatant: Loose) => combatant.isOwner && combatant.isNPC && combatant.initiative === null,
    );
    return this.rollInitiative(
      waiting.map(({ id }: Loose) => id),
      options,
    );
  }

  async resetAll(): Promise<Combat> {
    await this.update({
      turn: this.started ? 0 : null,
      combatants: this.combatants.map(({ id }: Loose) => ({ _id: id, initiative: null })),
    });
    return this;
  }

  /** The table draws no trails, so there are none to clear. */
  async clearMovementHistories(): Promise<void> {}

  async _onEndTurn(_combatant: Loose, _context: Data): Promise<void> {}

  async _onEndRound(_context: Data): Promise<void> {}

  async _onStartRound(_context: Data): Promise<void> {}

  async _onStartTurn(_combatant: Loose, _context: Data): Promise<void> {}

  _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    const previous = this.current;
    if ("combatants" in changed) this.setupTurns();
    this.current = turnState(this);
    if (previous.round === this.round && previous.turn === this.turn) return;
    this.previous = previous;
    if (options.turnEvents !== false) void runTurnEvents(this, previous, this.current);
  }

  _onCreateDescendantDocuments(...args: Parameters<Document["_onCreateDescendantDocuments"]>): void {
    super._onCreateDescendantDocuments(...args);
    this.setupTurns();
  }

  _onUpdateDescendantDocuments(...args: Parameters<Document["_onUpdateDescendantDocuments"]>): void {
    super._onUpdateDescendantDocuments(...args);
    this.setupTurns();
  }

  _onDeleteDescendantDocuments(...args: Parameters<Document["_onDeleteDescendantDocuments"]>): void {
    super._onDeleteDescendantDocuments(...args);
    this.setupTurns();
  }
}
