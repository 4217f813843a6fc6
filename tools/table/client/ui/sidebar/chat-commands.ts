import type { Data, Loose } from "../../../common/loose.ts";
import { address, type Audience } from "./roll-modes.ts";

const ROLL_COMMANDS: Record<string, Audience | undefined> = {
  r: undefined,
  roll: undefined,
  pr: "public",
  publicroll: "public",
  gmr: "gm",
  gmroll: "gm",
  br: "blind",
  blindroll: "blind",
  sr: "self",
  selfroll: "self",
};

async function rolled(text: string, data: Data, audience?: Audience): Promise<Data> {
  const [formula, flavor] = text.split(/#(.*)/s).map((part) => part.trim());
  const actor = CONFIG.ChatMessage.documentClass.getSpeakerActor(data.speaker) ?? game.user.character;
  const message: Data = { ...data, flavor };
  address(message, audience);
  const roll = foundry.dice.Roll.create(formula, actor?.getRollData() ?? {});
  await roll.evaluate({ allowInteractive: !message.blind });
  return { ...message, rolls: [roll], content: String(roll.total) };
}

function whispered(text: string, { author }: Data): Data {
  const [, name = "", content] = text.match(/^(\S+)\s+(.*)$/s) ?? [];
  const wanted = name.toLowerCase();
  const users: Loose[] = game.users.filter((user: Loose) =>
    wanted === "gm" ? user.isGM : user.name.toLowerCase() === wanted,
  );
  if (!users.length) throw new Error("To whisper, type /w, a user's name and your message.");
  return { author, content, whisper: users.map(({ id }) => id) };
}

/** Turns a line typed into the chat box into the data of a message. */
export async function readChatLine(line: string, data: Data): Promise<Data> {
  const [, typed, text] = line.match(/^\/(\S+)\s*(.*)$/s) ?? [];
  const command = typed?.toLowerCase();
  if (!command) return { ...data, content: line.replaceAll("\n", "<br>") };
  if (Object.hasOwn(ROLL_COMMANDS, command)) return rolled(text, data, ROLL_COMMANDS[command]);
  if (command === "w" || command === "whisper") return whispered(text, data);
  throw new Error(`/${typed} is not a chat command. Try /r, /gmr, /br, /sr or /w.`);
}
