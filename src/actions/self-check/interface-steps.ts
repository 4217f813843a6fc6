import type { Scratch } from "./scratch.ts";
import { SagaActor } from "../../documents/actor.ts";
import { SagaChatMessage } from "../../documents/chat-message.ts";
import { SagaCombat } from "../../documents/combat.ts";
import { SagaItem } from "../../documents/item.ts";
import { SagaScene } from "../../documents/scene.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { t } from "../../foundry/text.ts";
import { inFocusedWindow } from "../../platform/windows.ts";
import { expectPresent, expectSame, expectSoon, expectWorded, pause, type Step, steps } from "./step.ts";

type Sheet = foundry.applications.api.ApplicationV2;

/** A minimised window is its title bar, which is lower than this. */
const MINIMISED_PX = 60;

const ourPacks = (): foundry.documents.collections.CompendiumCollection.Any[] =>
  game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID);

/** A module may extend a class of ours, but must not replace it. */
function checkClasses(): void {
  const ours = { Actor: SagaActor, Item: SagaItem, ChatMessage: SagaChatMessage, Combat: SagaCombat, Scene: SagaScene };
  for (const name of ["Actor", "Item", "ChatMessage", "Combat", "Scene"] as const) {
    const { documentClass } = CONFIG[name];
    const isOurs = documentClass === ours[name] || documentClass.prototype instanceof ours[name];
    expectSame(`CONFIG.${name}.documentClass`, isOurs ? ours[name].name : documentClass.name, ours[name].name);
  }
}

async function checkTracker(): Promise<void> {
  await ui.combat.render();
  expectPresent(".saga-tracker-controls", ui.combat.element.querySelector(".saga-tracker-controls"));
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

async function withSheet(
  { sheet }: Actor.Implementation | Item.Implementation,
  check: (sheet: Sheet) => Promise<void>,
  options: object = {},
): Promise<void> {
  if (!(sheet instanceof foundry.applications.api.ApplicationV2))
    return expectSame("sheet instanceof ApplicationV2", false, true);
  try {
    await sheet.render({ force: true, ...options });
    await check(sheet);
  } finally {
    await sheet.close({ animate: false });
  }
}

function part<Found extends HTMLElement>({ element }: Sheet, selector: string): Found {
  return expectPresent(selector, element.querySelector<Found>(selector));
}

function checkSheet(document: Actor.Implementation | Item.Implementation): Promise<void> {
  return withSheet(document, async (sheet) => {
    const content = part(sheet, ".window-content");
    expectWorded(".window-content", content);
    expectSame(".window-content: overflow", Math.max(0, content.scrollWidth - content.clientWidth - 2), 0);
    const name = part<HTMLInputElement>(sheet, "input[name=name]");
    expectSame("input[name=name]", name.value, document.name);
    const renamed = `${document.name} 2`;
    name.value = renamed;
    name.dispatchEvent(new Event("change", { bubbles: true }));
    await expectSoon("name", () => document.name, renamed);
  });
}

async function checkEditor(scratch: Scratch): Promise<void> {
  const actor = await scratch.actor("creature", { system: { notes: "<p>one</p>" } });
  const shown = (sheet: Sheet): string | undefined => part(sheet, "prose-mirror .editor-content").textContent?.trim();
  await withSheet(actor, async (sheet) => {
    const { tab = "", group = "" } = part(sheet, ".tab:has(prose-mirror)").dataset;
    sheet.changeTab(tab, group);
    for (const word of ["two", "three"]) {
      await actor.update({ system: { notes: `<p>${word}</p>` } });
      await expectSoon("prose-mirror, after an update", () => shown(sheet), word);
    }
    part(sheet, "prose-mirror button.toggle").click();
    await expectSoon("prose-mirror[open]", () => !!sheet.element.querySelector("prose-mirror[open] .ProseMirror p"));
    // The editor takes a change to its text for typing.
    part(sheet, "prose-mirror .ProseMirror p").textContent = "typed";
    await pause();
    await sheet.render();
    expectSame("prose-mirror, after a render", shown(sheet), "typed");
  });
  await expectSoon("system.notes, after closing", () => actor.system.notes, "<p>typed</p>");
}

async function checkDialog({ name }: Scratch): Promise<void> {
  const buttons = ["one", "two"].map((action) => ({ action, label: action }));
  const answer = await foundry.applications.api.DialogV2.wait({
    window: { title: name },
    buttons,
    render: (_event, { element }) => element.querySelector<HTMLElement>("[data-action=two]")?.click(),
  });
  expectSame("DialogV2.wait()", answer, "two");
}

async function checkMinimising(scratch: Scratch): Promise<void> {
  await withSheet(await scratch.actor("character"), async (sheet) => {
    const { offsetWidth } = sheet.element;
    const isSmall = (): boolean[] => [
      sheet.element.offsetWidth < offsetWidth / 2,
      sheet.element.offsetHeight < MINIMISED_PX,
    ];
    await sheet.minimize();
    await expectSoon("minimize(): [narrow, low]", isSmall, [true, true]);
    await sheet.maximize();
    await expectSoon("maximize(): [narrow, low]", isSmall, [false, false]);
  });
}

async function checkDetached(scratch: Scratch): Promise<void> {
  const [actor, item] = [await scratch.actor("creature"), await scratch.item("gear")];
  const windowOf = ({ window }: Sheet): unknown => (window as { windowId?: string }).windowId;
  const openChild = async (parent: Sheet): Promise<void> => {
    const windowId = expectPresent("window.windowId", windowOf(parent));
    await expectSoon("document.hasFocus()", () => parent.element.ownerDocument.hasFocus());
    await withSheet(
      item,
      async (child) => expectSame("window.windowId", windowOf(child), windowId),
      inFocusedWindow({}),
    );
  };
  await withSheet(actor, openChild, { window: { detached: true } });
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
    ...steps({ classes: checkClasses, sidebar: checkTracker, packs: checkPacks }),
    ...sheetSteps("Actor", Actor.implementation.TYPES, (scratch, type, data) => scratch.actor(type, data)),
    ...sheetSteps("Item", Item.implementation.TYPES, (scratch, type, data) => scratch.item(type, data)),
    ...steps({ editor: checkEditor, dialog: checkDialog, minimising: checkMinimising }),
    ...(game.release.generation >= 14 ? steps({ detached: checkDetached }) : []),
  ];
}
