import type { Scratch } from "../../actions/self-check/scratch.ts";
import { SagaActor } from "../../documents/actor.ts";
import { SagaChatMessage } from "../../documents/chat-message.ts";
import { SagaCombat } from "../../documents/combat.ts";
import { SagaItem } from "../../documents/item.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { SagaCombatTracker } from "../encounter/tracker.ts";
import { expectPresent, expectSame, expectWorded, type Step } from "./step.ts";

const ourPacks = (): foundry.documents.collections.CompendiumCollection.Any[] =>
  game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID);

/** A module may extend a class of ours, but must not replace it. */
function checkClasses(): void {
  const ours = { Actor: SagaActor, Item: SagaItem, ChatMessage: SagaChatMessage, Combat: SagaCombat };
  for (const name of ["Actor", "Item", "ChatMessage", "Combat"] as const) {
    const { documentClass } = CONFIG[name];
    const isOurs = documentClass === ours[name] || documentClass.prototype instanceof ours[name];
    expectSame(`CONFIG.${name}.documentClass`, isOurs ? ours[name].name : documentClass.name, ours[name].name);
  }
}

async function checkTracker(): Promise<void> {
  expectSame("ui.combat instanceof SagaCombatTracker", ui.combat instanceof SagaCombatTracker, true);
  await ui.combat.render();
  expectWorded("ui.combat.element", ui.combat.element);
  expectPresent(".saga-toolbox-button", ui.actors.element.querySelector(".saga-toolbox-button"));
}

async function checkPacks(): Promise<void> {
  expectSame("game.packs", ourPacks().length, [...game.system.packs].length);
  for (const pack of ourPacks()) {
    expectPresent(`${pack.collection}.index`, pack.index.contents[0]);
    expectSame(`${pack.collection}.getDocuments()`, (await pack.getDocuments()).length, pack.index.size);
  }
}

/** A shipped document fills more of its sheet than a blank one. */
async function sampleOf(documentName: "Actor" | "Item", type: string): Promise<object | undefined> {
  for (const pack of ourPacks().filter((each) => each.documentName === documentName)) {
    const entry = pack.index.find((each) => "type" in each && each.type === type);
    if (entry) return (await pack.getDocument(entry._id))?.toObject();
  }
  return undefined;
}

async function checkSheet(document: Actor.Implementation | Item.Implementation): Promise<void> {
  const { sheet } = document;
  if (!(sheet instanceof foundry.applications.api.ApplicationV2))
    return expectSame("sheet instanceof ApplicationV2", false, true);
  try {
    await sheet.render({ force: true });
    expectWorded(".window-content", sheet.element.querySelector(".window-content"));
    const name = expectPresent("input[name=name]", sheet.element.querySelector<HTMLInputElement>("input[name=name]"));
    expectSame("input[name=name]", name.value, document.name);
    const renamed = `${document.name} 2`;
    name.value = renamed;
    name.dispatchEvent(new Event("change", { bubbles: true }));
    for (let waits = 0; waits < 200 && document.name !== renamed; waits++)
      await new Promise((resolve) => setTimeout(resolve, 50));
    expectSame("name", document.name, renamed);
  } finally {
    await sheet.close({ animate: false });
  }
}

function sheetSteps<Type extends string>(
  documentName: "Actor" | "Item",
  types: Type[],
  make: (scratch: Scratch, type: Type, data?: object) => Promise<Actor.Implementation | Item.Implementation>,
): Step[] {
  // A module's own types have a dot in their names.
  return types
    .filter((type) => type !== "base" && !type.includes("."))
    .map((type) => ({
      name: t("SAGA.SelfCheck.step.sheet", { type: `${documentName}.${type}` }),
      run: async (scratch) => checkSheet(await make(scratch, type, await sampleOf(documentName, type))),
    }));
}

export function interfaceSteps(): Step[] {
  return [
    { name: t("SAGA.SelfCheck.step.classes"), run: checkClasses },
    { name: t("SAGA.SelfCheck.step.sidebar"), run: checkTracker },
    { name: t("SAGA.SelfCheck.step.packs"), run: checkPacks },
    ...sheetSteps("Actor", Actor.implementation.TYPES, (scratch, type, data) => scratch.actor(type, data)),
    ...sheetSteps("Item", Item.implementation.TYPES, (scratch, type, data) => scratch.item(type, data)),
  ];
}
