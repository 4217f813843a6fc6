import { isAssault } from "../../data/message/assault.ts";
import { isSkillRoll, verdictOf } from "../../data/message/skill.ts";
import { SYSTEM_ID } from "../../foundry/system.ts";
import { identifierFrom } from "../../rules/identifier.ts";
import { ruleTables } from "../../rules/table.ts";
import { groupTables } from "../../settings/group-tables.ts";
import { noteFollowUp } from "../skills/skills.ts";

/** In format 1 only the chat log told who had answered a request, tried again or fallen. */
async function noteFollowUps(): Promise<void> {
  const messages: ChatMessage.Implementation[] = game.messages.contents;
  for (const message of messages) {
    const led = message.id ?? "";
    if (isSkillRoll(message) && message.system.follows) {
      const { actor, follows } = message.system;
      await noteFollowUp(actor, follows, led, verdictOf(message.system));
    }
    const climb = isAssault(message) ? game.messages.get(message.system.source) : undefined;
    if (isSkillRoll(climb)) await noteFollowUp(climb.system.actor, climb.id ?? "", led, null);
  }
}

/** Our feats and circumstances were stored under their English names. */
async function identifyPresets(): Promise<void> {
  const tables = { ...groupTables() };
  const edited = ["skillFeats", "skillCircumstances"].filter((id) => id in tables);
  for (const id of edited) {
    const ours = ruleTables.get(id)?.shipped.map(([{ name }]) => name) ?? [];
    tables[id] = (tables[id] ?? []).map((row) => {
      const name = identifierFrom(String(row.name));
      return ours.includes(name) ? { ...row, name } : row;
    });
  }
  if (edited.length) await game.settings.set(SYSTEM_ID, "tables", tables);
}

export async function convertWorld(): Promise<void> {
  await noteFollowUps();
  await identifyPresets();
}
