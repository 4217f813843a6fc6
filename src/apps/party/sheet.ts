import { addMember, hire, putInPlay, removeMember, type Terms } from "../../actions/party/party.ts";
import { requireFighter } from "../../data/actor/fighter.ts";
import { isParty, type Party } from "../../data/actor/party.ts";
import { GOODS_TYPES } from "../../data/actor/stash.ts";
import { actorAt } from "../../foundry/actors.ts";
import { attempt, t } from "../../foundry/text.ts";
import { currentParty, mayBeMember, membersOf } from "../../queries/party/party.ts";
import { offers } from "../../settings/games.ts";
import { type Control, readControl } from "../base/control.ts";
import { tools } from "../base/tools.ts";
import { lastTimeSection } from "../diary/last-time.ts";
import { SagaActorSheet } from "../sheets/base/actor-sheet.ts";
import type { Section } from "../sheets/base/section.ts";
import type { SheetOptions } from "../sheets/base/sheet.ts";
import { openTreatment } from "../skills/skill-dialog.ts";
import { redrawSheets } from "../time/redraws.ts";
import { goodsSection } from "../trade/stash-section.ts";

/** The tools that start from the party. */
const TOOLS = ["time", "night", "award", "skillRequest", "simulator", "vote"];

const uuidBeside = (button: HTMLElement): string => button.closest<HTMLElement>("[data-member]")?.dataset.member ?? "";

const chosenBeside = (button: HTMLElement): Actor.Implementation | null =>
  actorAt(button.parentElement?.querySelector("select")?.value ?? "");

const savesTerm =
  (term: keyof Terms) =>
  (party: Party, control: Control): Promise<void> =>
    hire(actorAt(uuidBeside(control)), { [term]: readControl(control) }, party);

const members: Section<Party> = {
  template: "party/members",
  tab: "members",
  order: -1,
  async view(party) {
    const { memberView } = await import("./member-view.ts");
    const inPlay = party === currentParty();
    const actors: Actor.Implementation[] = game.user.isGM ? game.actors.contents : [];
    const present: Actor.Implementation[] = membersOf(party);
    return {
      inPlay,
      rows: membersOf(party).map((member) => memberView(member, party)),
      tools: TOOLS.flatMap((id) => tools.find((tool) => tool.id === id) ?? [])
        .filter((tool) => inPlay && offers(tool.game) && (game.user.isGM || !tool.gmOnly))
        .map(({ id, icon, label }) => ({ id, icon, label: t(label) })),
      others: actors
        .filter((actor) => mayBeMember(actor) && !present.includes(actor))
        .map(({ uuid, name }) => ({ uuid, name }))
        .sort((one, other) => one.name.localeCompare(other.name)),
    };
  },
  inputs: { sharePercent: savesTerm("sharePercent"), dollars: savesTerm("dollars"), per: savesTerm("per") },
  actions: {
    putInPlay,
    openTool: (_party, { dataset }) => tools.find(({ id }) => id === dataset.tool)?.open(),
    openMember: (_party, button) => actorAt(uuidBeside(button))?.sheet?.render(true),
    treatMember: (_party, button) =>
      openTreatment(requireFighter(actorAt(uuidBeside(button))), button.dataset.id ?? ""),
    addMember: (party, button) => addMember(party, chosenBeside(button)),
    hire: (party, button) => hire(chosenBeside(button), {}, party),
    removeMember: (party, button) => removeMember(party, uuidBeside(button)),
  },
};

export class PartySheet extends SagaActorSheet<Party>([lastTimeSection, members, goodsSection]) {
  static override DEFAULT_OPTIONS: SheetOptions = { position: { width: 800, height: 700 } };

  protected override readonly itemTypes = GOODS_TYPES;

  protected override async _onDropActor(_event: DragEvent, dropped: Actor.Implementation): Promise<null> {
    const { actor } = this;
    if (isParty(actor)) await attempt(() => addMember(actor, dropped));
    return null;
  }
}

export const redrawParties = foundry.utils.debounce(() => redrawSheets(isParty), 20);
