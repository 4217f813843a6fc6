import * as screen from "../../support/screen.js";
import { scriptDice } from "../../support/table.js";

const trait = (type, name, system) => ({ type, name, system });

export const BULLET = {
  name: "Bullet",
  items: [
    trait("poolSkill", "Edged weapons", { dice: 2 }),
    trait("poolSubSkill", "Dagger", { skill: "Edged weapons", dice: 2 }),
    trait("poolWeapon", "Dagger", { skill: "Edged weapons", subSkill: "Dagger", damageClass: 1 }),
  ],
};

/** His token is called Guard, and no player may learn the rest. */
export const GUARD = {
  name: "Vampire",
  prototypeToken: { name: "Guard", actorLink: false, disposition: -1 },
  items: [
    trait("poolSkill", "Edged weapons", { dice: 1 }),
    trait("poolWeapon", "Sword", { skill: "Edged weapons", damageClass: 2 }),
    trait("poolArmor", "Leather", { armor: 1 }),
  ],
};

/** Makes an actor, with a token in each of the `columns`, and returns the tokens' ids. */
export function enlist(gm, data, { owner, columns = [] } = {}) {
  return gm.evaluate(
    async ({ data, owner, columns }) => {
      const ownership = owner ? { [game.users.getName(owner).id]: 3 } : {};
      const actor = await Actor.create({ type: "poolCharacter", ownership, ...data });
      const tokens = [];
      for (const column of columns)
        tokens.push((await actor.getTokenDocument({ x: column * 100, y: 1200 })).toObject());
      return tokens.length ? (await canvas.scene.createEmbeddedDocuments("Token", tokens)).map(({ id }) => id) : [];
    },
    { data, owner, columns },
  );
}

export const d6s = (page, ...faces) =>
  scriptDice(
    page,
    faces.map((face) => [6, face]),
  );

/** Attacks with the first weapon of a token's actor, through the macro action. */
export async function strike(page, attacker, defender, faces) {
  await d6s(page, ...faces);
  return page.evaluate(
    async ([from, to]) => {
      const { actor } = canvas.scene.tokens.get(from);
      const targets = [to].flat().map((id) => canvas.scene.tokens.get(id));
      return (await game.system.api.actions.poolAttack(actor, { weapon: actor.system.weapons[0], targets }))?.id;
    },
    [attacker, defender],
  );
}

export function damageOf(page, tokenId) {
  return page.evaluate(
    (id) =>
      Object.fromEntries(canvas.scene.tokens.get(id).actor.system.hurts.map(({ area, damage }) => [area, damage])),
    tokenId,
  );
}

export const statusesOf = (page, tokenId) =>
  page.evaluate((id) => [...canvas.scene.tokens.get(id).actor.statuses].sort(), tokenId);

export const lastAttack = (page) => screen.chatCards(page).filter({ hasText: "Damage Class" }).last();

export const press = (within, name) => within.getByRole("button", { name }).click();

/** Calls a macro action on a token's actor. A message comes back as its id. */
export function act(page, action, tokenId, ...args) {
  return page.evaluate(
    async ([action, id, args]) => {
      const result = await game.system.api.actions[action](canvas.scene.tokens.get(id).actor, ...args);
      return result?.id ?? result;
    },
    [action, tokenId, args],
  );
}
