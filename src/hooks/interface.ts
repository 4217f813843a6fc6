import { addToolboxButton } from "../apps/base/toolbox.ts";
import { offerPacks, offerSettings } from "../apps/games/offer.ts";
import { followHelpLinks } from "../apps/reference/links.ts";
import { onHotbarDrop } from "../apps/sheets/hotbar.ts";
import type { Listeners } from "./listeners.ts";

export const interfaceHooks: Listeners = {
  renderApplicationV2: [(_application, element) => followHelpLinks(element)],
  renderActorDirectory: [(_directory, element) => addToolboxButton(element)],
  renderItemDirectory: [(_directory, element) => addToolboxButton(element)],
  renderCompendiumDirectory: [(_directory, element) => offerPacks(element)],
  renderSettingsConfig: [(_config, element) => offerSettings(element)],
  hotbarDrop: [(_hotbar, dragged, slot) => onHotbarDrop(dragged, Number(slot))],
};
