import type { Data } from "../../../common/loose.ts";
import { generation } from "../../release.ts";

export type Audience = "public" | "gm" | "blind" | "self";

const BUTTONS = [
  { audience: "public", label: "Public roll", icon: "fa-globe" },
  { audience: "gm", label: "Private GM roll", icon: "fa-user-secret" },
  { audience: "blind", label: "Blind GM roll", icon: "fa-eye-slash" },
  { audience: "self", label: "Self roll", icon: "fa-user" },
] as const;

const SETTING = generation < 14 ? "rollMode" : "messageMode";

const modeOf = (audience: Audience): string => (generation < 14 ? `${audience}roll` : audience);

export function rollModeButtons(): Data[] {
  const chosen = game.settings.get("core", SETTING);
  return BUTTONS.map((button) => ({ ...button, active: modeOf(button.audience) === chosen }));
}

export function chooseAudience(audience: Audience): Promise<unknown> {
  return game.settings.set("core", SETTING, modeOf(audience));
}

/** Addresses a message to `audience`, or else as the roll-mode buttons say. */
export function address(data: Data, audience?: Audience): void {
  const mode = audience ? modeOf(audience) : game.settings.get("core", SETTING);
  CONFIG.ChatMessage.documentClass[generation < 14 ? "applyRollMode" : "applyMode"](data, mode);
}
