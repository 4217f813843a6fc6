import { isCreature } from "../../data/actor/creature.ts";
import { fightingOf } from "../../data/actor/fighting.ts";
import { isAssault } from "../../data/message/assault.ts";
import { FORMER_ATTACKS } from "../../data/migration/creatures.ts";
import { actorAt, everyActor } from "../../foundry/actors.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { combatantIn } from "../../queries/encounter/fight.ts";
import { type AttackChoice, type LastChoice, withChoice } from "../../rules/attack/attack-choice.ts";
import { ROUND_SECONDS } from "../../rules/attack/missiles.ts";
import { type PastAttack, withAttack } from "../../rules/attack/past-attacks.ts";
import { now } from "../../settings/clock.ts";

/** What format 1 kept of an attack, on its card alone. */
interface OnCard extends Pick<PastAttack, "card" | "combat" | "round" | "targets" | "roundsFought" | "time"> {
  attacker: string;
  choice?: AttackChoice;
}

function attacksOn(message: ChatMessage.Implementation): OnCard[] {
  const card = message.id ?? "";
  if (message.type === "poolAttack") {
    const { attacker, round: name, targets } = (message as ChatMessage.OfType<"poolAttack">).system;
    const [combat = null, round = 0] = name?.split(":") ?? [];
    const actors = targets.map(({ actor }) => actor);
    return [{ card, attacker, combat, round: Number(round), targets: actors, roundsFought: 0, time: now() }];
  }
  return (isAssault(message) ? message.system.blows : []).flatMap(({ attack, target, moment }) => {
    if (!attack) return [];
    const { attacker, choice, roundsFought, time } = attack;
    const [combat, round] = [moment?.combat ?? null, moment?.round ?? 0];
    return { card, attacker: attacker.actor, combat, round, targets: [target.actor], choice, roundsFought, time };
  });
}

function secondsFor(actor: Actor.Implementation, choice?: AttackChoice): number {
  if (choice?.mode !== "missile") return ROUND_SECONDS;
  const launcher = [...actor.itemTypes.weapon, ...actor.itemTypes.attack].find(({ id }) => id === choice.itemId);
  return (launcher?.system.secondsPerShot ?? ROUND_SECONDS) / choice.rateMultiple;
}

/** A creature's own blow and missile were no items. */
function withItem(actor: Actor.Implementation, choice?: AttackChoice): AttackChoice | undefined {
  if (!choice || choice.itemId || !isCreature(actor)) return choice;
  return { ...choice, itemId: FORMER_ATTACKS[choice.mode === "missile" ? "missile" : "melee"] };
}

/** Tiredness used to end with its encounter, unless the GM had chosen otherwise. What had ended stays ended. */
function tiredByTheClock(): boolean {
  const stored = game.settings.storage.get("world") as foundry.documents.collections.WorldSettings;
  return stored.some(({ key }) => key === `${SYSTEM_ID}.tiring`) && game.settings.get(SYSTEM_ID, "tiring") === "clock";
}

async function noteAttacks(actor: Actor.Implementation, onCards: OnCard[]): Promise<void> {
  const isRunning = (id: string | null): boolean => game.combats.has(id ?? "");
  const lasting = tiredByTheClock();
  let attacks: PastAttack[] = [];
  let choices: LastChoice[] = [];
  for (const { attacker: _, choice: declared, ...past } of onCards) {
    const choice = withItem(actor, declared);
    const { combat, time, targets } = past;
    const [target = ""] = targets;
    if (choice) choices = withChoice(choices, { choice, combat, time, target });
    if (!lasting && !isRunning(combat)) continue;
    const defender = actorAt(target);
    const combatant = (defender && combatantIn(game.combats.get(combat ?? ""), defender)?.id) ?? null;
    const [itemId, missile] = [choice?.itemId ?? null, choice?.mode === "missile"];
    attacks = withAttack(
      attacks,
      { ...past, combatant, itemId, missile, seconds: secondsFor(actor, choice) },
      isRunning,
    );
  }
  if (attacks.length || choices.length)
    await actor.update({ system: { fighting: { ...fightingOf(actor), attacks, choices } } });
}

/** Format 1 kept only the latest dice, which therefore stand for the earlier rounds too. */
async function keepRounds(combat: Combat.Implementation): Promise<void> {
  const { getProperty } = foundry.utils;
  for (const combatant of combat.combatants) {
    const passed = getProperty(combatant, `flags.${SYSTEM_ID}.passed`);
    if (passed === undefined) continue;
    if (typeof passed === "number") await combatant.setFlag(SYSTEM_ID, "passes", [passed]);
    await combatant.unsetFlag(SYSTEM_ID, "passed" as never);
  }
  const initiative = getProperty(combat, `flags.${SYSTEM_ID}.initiative`) as object | undefined;
  if (!initiative) return;
  const rounds = Array.from({ length: combat.round }, (_, back) => [
    combat.round - back,
    { ...initiative, time: now() - back * CONFIG.time.roundTime },
  ]);
  await combat.setFlag(SYSTEM_ID, "rounds", Object.fromEntries(rounds));
  await combat.unsetFlag(SYSTEM_ID, "initiative" as never);
}

/** Format 1 took a creature's size as a target for its height, which made the ogre too short. */
async function giveHeight(creature: Actor.OfType<"creature">): Promise<void> {
  const { sizeM, heightM } = creature.system;
  const source = fromUuidSync(creature._stats.compendiumSource ?? "", { strict: false });
  const height = [creature.name, source?.name].includes("Ogre") ? Math.max(3, sizeM) : sizeM;
  if (height > heightM) await creature.update({ system: { heightM: height } });
}

/** Moves what fighters have done from the chat log to their actors. The cards say the same if it is run again. */
export async function convertWorld(): Promise<void> {
  for (const combat of game.combats) await keepRounds(combat);
  const byAttacker = Map.groupBy(game.messages.contents.flatMap(attacksOn), ({ attacker }) => attacker);
  for (const [uuid, onCards] of byAttacker) {
    const actor = actorAt(uuid);
    if (actor) await noteAttacks(actor, onCards);
  }
  const resized = everyActor(({ _source }) => foundry.utils.hasProperty(_source, "delta.system.sizeM"));
  for (const actor of resized) if (isCreature(actor)) await giveHeight(actor);
}
