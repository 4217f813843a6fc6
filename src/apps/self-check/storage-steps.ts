import { REPLACING } from "../../actions/migration/migrate.ts";
import type { Scratch } from "../../actions/self-check/scratch.ts";
import { currentFormat, FORMAT_FLAG } from "../../data/format.ts";
import { actorAt } from "../../foundry/actors.ts";
import { additionTo } from "../../platform/effects.ts";
import { t } from "../../foundry/text.ts";
import { expectPresent, expectSame, type Step } from "./step.ts";

const { getProperty } = foundry.utils;

/** What came back from the server for an update, which is what every other client is sent. */
async function echoOf(actor: Actor.Implementation, update: () => Promise<unknown>): Promise<object> {
  let echo: object | undefined;
  const hook = Hooks.on("updateActor", ({ uuid }, changed) => void (uuid === actor.uuid && (echo = changed)));
  await update().finally(() => Hooks.off("updateActor", hook));
  return expectPresent("updateActor", echo);
}

/** Each shock lands exactly once only if points and record travel together, changed or not. */
async function checkWholeWrites(actor: Actor.Implementation): Promise<void> {
  const write = (hp: number, diff: boolean): Promise<object> =>
    echoOf(actor, () => actor.update({ system: { hp: { value: hp }, recoveredAt: 7, record: [] } }, { diff }));
  await write(9, false);
  const whole = await write(8, false);
  expectSame("diff: false, system.record", getProperty(whole, "system.record"), []);
  expectSame("diff: false, system.recoveredAt", getProperty(whole, "system.recoveredAt"), 7);
  expectSame("diff: true, system.recoveredAt", getProperty(await write(7, true), "system.recoveredAt"), undefined);
}

async function tokenActor(scratch: Scratch): Promise<Actor.Implementation> {
  const token = await scratch.token(await scratch.actor("creature"));
  const actor = expectPresent("token.actor", token.actor);
  expectSame(`actorAt(${actor.uuid})`, actorAt(actor.uuid)?.token?.id, token.id);
  return actor;
}

async function checkMerging(scratch: Scratch): Promise<void> {
  const actor = await scratch.actor("poolCharacter", { system: { owed: ["a", "b"], attributes: { body: 5 } } });
  await actor.update({ system: { owed: ["c"], attributes: { dexterity: 4 } } });
  expectSame("system.owed", actor.system.owed, ["c"]);
  expectSame("system.attributes.body", actor.system.attributes.body, 5);

  const creature = await scratch.actor("creature", { system: { hp: { value: 3, max: 12 } } });
  await creature.update({ system: { hp: { value: null } } });
  expectSame("_source.system.hp.value", creature._source.system.hp.value, null);
  expectSame("system.hp.value", creature.system.hp.value, 12);
}

async function checkEffects(scratch: Scratch): Promise<void> {
  const actor = await scratch.actor("creature", { system: { attributes: { str: { value: 3 } } } });
  const effect = { name: scratch.name, ...additionTo("system.attributes.str.value", 1) };
  await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
  expectSame("system.attributes.str.value", actor.system.attributes.str.value, 4);
  expectSame("_source.system.attributes.str.value", actor._source.system.attributes.str.value, 3);
  await actor.toggleStatusEffect("helpless", { active: true });
  expectSame("statuses", [...actor.statuses], ["helpless"]);
}

async function checkStamps(scratch: Scratch): Promise<void> {
  const actor = await scratch.actor("character", { items: [{ name: scratch.name, type: "gear" }] });
  const stamps = [actor, ...actor.items].map(({ _source }) => getProperty(_source, FORMAT_FLAG));
  expectSame(FORMAT_FLAG, stamps, [currentFormat(), currentFormat()]);
}

/** A migration relies on this to be rid of old fields. */
async function checkReplacing(scratch: Scratch): Promise<void> {
  const actor = await scratch.actor("creature", { system: { evidence: { level: "stated" } } });
  await actor.update({ system: { ...actor.toObject().system, evidence: {} } }, REPLACING);
  expectSame("system.evidence", actor._source.system.evidence, {});

  const token = await scratch.token(actor);
  await token.actor?.update({ system: { level: 2, power: 9 } });
  await token.update({ delta: { ...token.toObject().delta, system: { level: 3 } } }, REPLACING);
  expectSame("delta.system", token.toObject().delta?.system, { level: 3 });
}

export function storageSteps(): Step[] {
  return [
    {
      name: t("SAGA.SelfCheck.step.whole"),
      run: async (scratch) => checkWholeWrites(await scratch.actor("creature")),
    },
    { name: t("SAGA.SelfCheck.step.wholeToken"), run: async (scratch) => checkWholeWrites(await tokenActor(scratch)) },
    { name: t("SAGA.SelfCheck.step.merging"), run: checkMerging },
    { name: t("SAGA.SelfCheck.step.effects"), run: checkEffects },
    { name: t("SAGA.SelfCheck.step.stamps"), run: checkStamps },
    { name: t("SAGA.SelfCheck.step.replacing"), run: checkReplacing },
  ];
}
