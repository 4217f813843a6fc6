import { expectPresentable } from "../support/looks.js";
import * as screen from "../support/screen.js";
import { addActor, enter, showSheet, stored } from "../support/sheets.js";
import { expect, test } from "../support/table.js";

// Each test runs over every type that the system registers, so a new sheet is held to all of them.
test.describe.configure({ timeout: 600_000 });

const AWKWARD = `Al's 3" <b>axe</b> [old] & co`;
const NUMBERS = "input[type=text][data-number]";

/** One document of each type. An actor gets an item of each type that it takes. */
function oneOfEach(gm, { name = "Sample", ownership = {}, only = ["Actor", "Item"] } = {}) {
  return gm.evaluate(
    async ([name, ownership, only]) => {
      const levels = Object.entries(ownership).map(([user, level]) => [game.users.getName(user).id, level]);
      const made = [];
      for (const documentName of only) {
        for (const type of Object.keys(CONFIG[documentName].dataModels)) {
          const document = await getDocumentClass(documentName).create({
            name,
            type,
            ownership: Object.fromEntries(levels),
          });
          const itemTypes = document.sheet.itemTypes ?? [];
          const items = itemTypes.map((type) => ({ name, type }));
          if (items.length) await document.createEmbeddedDocuments("Item", items);
          const notes = ["notes", "description"].find((key) => key in document.system);
          made.push({ uuid: document.uuid, type, itemTypes, notes: notes && `system.${notes}` });
        }
      }
      return made;
    },
    [name, ownership, only],
  );
}

async function eachSheet(page, documents, check) {
  expect(documents.length).toBeGreaterThan(1);
  for (const document of documents) {
    await test.step(document.type, async () => {
      const sheet = await showSheet(page, document.uuid);
      await check(sheet, document);
      await page.evaluate((uuid) => void fromUuidSync(uuid).sheet.close(), document.uuid);
      await expect(sheet).toHaveCount(0);
    });
  }
}

async function eachTab(sheet, check) {
  const tabs = await sheet.getByRole("tab").all();
  if (!tabs.length) await check();
  for (const tab of tabs) {
    await tab.click();
    await check();
  }
}

async function showNotes(sheet) {
  const tab = sheet.getByRole("tab", { name: "Notes" });
  if (await tab.count()) await tab.click();
}

const nameBox = (sheet) => sheet.locator("input[name=name]");
const update = (page, uuid, changes) =>
  page.evaluate(async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)), [uuid, changes]);
const whole = (page, uuid) =>
  page.evaluate((uuid) => {
    const { system, items = [] } = fromUuidSync(uuid).toObject();
    return { system, items: items.map((item) => item.system) };
  }, uuid);

test("every type has a sheet of ours and an icon of its own @both", async ({ table }) => {
  const gm = await table.join("gm");
  await eachSheet(gm, await oneOfEach(gm), async (sheet, { type }) => {
    await expect(sheet).toHaveClass(/saga-sheet/);
    expect
      .soft(await sheet.locator(".saga-portrait").getAttribute("src"), type)
      .toMatch(/^systems\/saga\/(icons|portraits)\//);
  });
});

test("every tab is legible in both themes, fits the screen and shows names as typed", async ({ table }) => {
  const gm = await table.join("gm");
  await eachSheet(gm, await oneOfEach(gm, { name: AWKWARD }), async (sheet) => {
    await expect(nameBox(sheet)).toHaveValue(AWKWARD);
    await expect(sheet.locator("b", { hasText: /^axe$/ })).toHaveCount(0);
    await eachTab(sheet, () => expectPresentable(gm, sheet));
  });
});

test("editing a sheet never saves what an effect has added @both", async ({ table, foundry }) => {
  const gm = await table.join("gm");
  await eachSheet(gm, await oneOfEach(gm, { only: ["Actor"] }), async (sheet, { uuid }) => {
    const before = await whole(gm, uuid);
    const boxes = sheet.locator(`${NUMBERS}[name^="system."]`);
    const read = () => boxes.evaluateAll((inputs) => inputs.map(({ name, value }) => [name, value]));
    const shown = (await read()).filter(([, value]) => value);
    const changes = shown.map(([key]) => ({ key, value: "1", ...(foundry < 14 ? { mode: 2 } : { type: "add" }) }));
    await gm.evaluate(
      async ([uuid, effect]) => void (await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [effect])),
      [uuid, { name: "Boost", ...(foundry < 14 ? { changes } : { system: { changes } }) }],
    );
    for (const name of ["One", "Two", "Three"]) {
      await enter(nameBox(sheet), name);
      await expect(sheet.locator(".window-title")).toContainText(name);
    }
    await gm.evaluate((uuid) => fromUuidSync(uuid).sheet.submit(), uuid);
    expect(await whole(gm, uuid)).toEqual(before);
    expect(await read()).toEqual(expect.arrayContaining(shown));
  });
});

test("a blank, unreadable or absurd number keeps its old value and says why", async ({ table }) => {
  const gm = await table.join("gm");
  let tried = 0;
  await eachSheet(gm, await oneOfEach(gm), async (sheet, { uuid, type }) => {
    await expect(sheet.locator("input[type=number]")).toHaveCount(0);
    const before = await whole(gm, uuid);
    const outcomes = await sheet.evaluate(
      async (root, [uuid, selector]) => {
        const { notifications } = ui;
        const { warn } = notifications;
        const outcomes = [];
        for (const input of root.querySelectorAll(`${selector}:enabled`)) {
          const field = input.ariaLabel ?? input.labels[0].textContent.trim();
          for (const typed of ["lots", "99999999999999999", ...("optional" in input.dataset ? [] : [""])]) {
            const old = input.value;
            let said = "";
            notifications.warn = (text) => (said = text);
            input.value = typed;
            input.dispatchEvent(new Event("change", { bubbles: true }));
            await fromUuidSync(uuid).sheet.render();
            outcomes.push({
              field,
              typed,
              kept: input.value === old,
              told: said.startsWith(foundry.utils.escapeHTML(field)),
            });
          }
        }
        notifications.warn = warn;
        return outcomes;
      },
      [uuid, NUMBERS],
    );
    tried += outcomes.length;
    expect
      .soft(
        outcomes.filter(({ kept, told }) => !kept || !told),
        type,
      )
      .toEqual([]);
    await enter(nameBox(sheet), " ");
    await expect(nameBox(sheet)).toHaveValue("Sample");
    await table.settled();
    expect(await whole(gm, uuid)).toEqual(before);
    await enter(nameBox(sheet), "Next");
    await expect.poll(() => stored(gm, uuid, "name")).toBe("Next");
  });
  expect(tried).toBeGreaterThan(200);
});

test("a decimal comma is a decimal point in every field that takes fractions", async ({ table }) => {
  const gm = await table.join("gm");
  let tried = 0;
  await eachSheet(gm, await oneOfEach(gm), (sheet, { uuid }) =>
    eachTab(sheet, async () => {
      for (const input of await sheet.locator("input[data-number=decimal][name]:visible").all()) {
        await enter(input, "1,5");
        await expect.poll(async () => stored(gm, uuid, await input.getAttribute("name"))).toBe(1.5);
        tried += 1;
      }
    }),
  );
  expect(tried).toBeGreaterThan(15);
});

test("a render keeps the focus, and what is half typed", async ({ table }) => {
  const gm = await table.join("gm");
  await eachSheet(gm, await oneOfEach(gm), async (sheet, { uuid }) => {
    await nameBox(sheet).fill("Renamed");
    await gm.keyboard.press("Tab");
    const next = await gm.evaluateHandle(() => document.activeElement);
    await expect(sheet.locator(".window-title")).toContainText("Renamed");
    expect(await next.evaluate((element) => element.matches(".saga-sheet :focus"))).toBe(true);

    await nameBox(sheet).fill("Half ty");
    await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render()), uuid);
    await gm.keyboard.type("ped\n");
    await expect.poll(() => stored(gm, uuid, "name")).toBe("Half typed");
  });
});

test("unsaved notes survive other changes, and are saved on closing @both", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("assistant")];
  const documents = (await oneOfEach(gm)).filter(({ notes }) => notes);
  await table.settled();
  await eachSheet(gm, documents, async (sheet, { uuid, type }) => {
    await showNotes(sheet);
    await sheet.locator("prose-mirror button.toggle").click();
    await gm.keyboard.type("Born at sea");
    await enter(nameBox(sheet), "Renamed");
    const hurt = ["character", "creature"].includes(type) ? { "system.hp.value": 3 } : {};
    await table.settled();
    await update(other, uuid, { name: "Changed elsewhere", ...hurt });
    await expect(nameBox(sheet)).toHaveValue("Changed elsewhere");
    await expect(sheet.locator("prose-mirror")).toContainText("Born at sea");
  });
  for (const { uuid, notes } of documents) expect(await stored(gm, uuid, notes)).toContain("Born at sea");
});

test("open notes follow each of another user's edits, and a save builds on the last @both", async ({ table }) => {
  const [gm, other] = [await table.join("gm"), await table.join("assistant")];
  const uuid = await addActor(gm, { name: "Sample", type: "character" });
  const sheet = await showSheet(gm, uuid, "Notes");
  for (const text of ["One", "Two", "Three"]) {
    await table.settled();
    await update(other, uuid, { "system.notes": `<p>${text}</p>` });
    await expect(sheet.locator("prose-mirror .editor-content")).toHaveText(text);
  }
  await sheet.locator("prose-mirror button.toggle").click();
  await gm.keyboard.press("End");
  await gm.keyboard.type(" masts");
  await sheet.locator("prose-mirror [data-action=save]").click();
  await expect.poll(() => stored(other, uuid, "system.notes")).toBe("<p>Three masts</p>");
  await expect(sheet.locator("prose-mirror .editor-content")).toHaveText("Three masts");
});

test("what a detached sheet opens appears in its window", async ({ table }) => {
  const gm = await table.join("gm");
  const uuid = await addActor(gm, "Ada");
  const sheet = await showSheet(gm, uuid, "Gear");
  await gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.render({ window: { detached: true } })), uuid);
  const detached = gm.locator("[data-detached] > .application");
  for (const [index, action] of ["openItem", "deleteItem", "addEffect"].entries()) {
    await sheet.locator(`[data-action=${action}]`).first().dispatchEvent("click");
    await expect(detached).toHaveCount(index + 2);
  }
});

test("a drag within a sheet copies nothing, and a drop after many renders adds one item @both", async ({ table }) => {
  const gm = await table.join("gm");
  const actors = (await oneOfEach(gm, { only: ["Actor"] })).filter(({ itemTypes }) => itemTypes.length);
  const count = (uuid) => gm.evaluate((uuid) => fromUuidSync(uuid).items.size, uuid);
  let dragged = 0;
  for (const { uuid, type, itemTypes } of actors) {
    const sheet = await showSheet(gm, uuid);
    const before = await count(uuid);
    await eachTab(sheet, async () => {
      const rows = sheet.locator(".draggable[data-item-id]:visible > img");
      if (!(await rows.count())) return;
      await rows.first().dragTo(rows.last());
      dragged += 1;
    });
    await table.settled();
    expect(await count(uuid), type).toBe(before);

    await gm.evaluate(
      async ([uuid, item]) => {
        await Item.create(item);
        for (let renders = 0; renders < 5; renders += 1) await fromUuidSync(uuid).sheet.render();
      },
      [uuid, { name: `For ${type}`, type: itemTypes[0] }],
    );
    await screen.entry(await screen.openTab(gm, "items"), `For ${type}`).dragTo(sheet.locator(".saga-portrait"));
    await expect.poll(() => count(uuid)).toBe(before + 1);
    await table.settled();
    expect(await count(uuid), type).toBe(before + 1);
    await screen.closeWindow(sheet);
  }
  expect(dragged).toBeGreaterThan(1);
});

test("limited permission shows no figure or secret, and an observer can change nothing @both", async ({ table }) => {
  const [gm, limited, observer] = [await table.join("gm"), await table.join("ada"), await table.join("bram")];
  const documents = await oneOfEach(gm, { name: "Vampire", ownership: { Ada: 1, Bram: 2 } });
  for (const { uuid, notes } of documents) {
    await update(gm, uuid, {
      ...(notes && { [notes]: `<p>Pale.</p><section class="secret" id="secret-a"><p>Fears garlic.</p></section>` }),
      ...(uuid.startsWith("Actor") && { "prototypeToken.name": "Stranger" }),
    });
  }
  await table.settled();

  await eachSheet(limited, documents, async (sheet, { uuid, notes }) => {
    const name = uuid.startsWith("Actor") ? "Stranger" : "Vampire";
    await expect(sheet.locator(".window-content")).toHaveText(notes ? `${name} Pale.` : name, { useInnerText: true });
    const html = await sheet.evaluate((element) => element.outerHTML);
    expect(html).not.toMatch(name === "Stranger" ? /garlic|Vampire/ : /garlic/);
  });

  table.writes.length = 0;
  await eachSheet(observer, documents, async (sheet) => {
    expect(await sheet.innerHTML()).not.toContain("garlic");
    const live = ":is(input, select, textarea, button):enabled:not([data-looks], [data-saga-help])";
    await expect(sheet.locator(`.window-content :is(${live}, prose-mirror, [data-edit])`)).toHaveCount(0);
    await eachTab(sheet, () => expect(sheet.locator(".saga-tab:visible")).toHaveCount(1));
  });
  expect(table.writes).toEqual([]);
});
