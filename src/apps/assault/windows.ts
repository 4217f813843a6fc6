import { powerRoll, saveAssaults, sendAssault, sendFall } from "../../actions/assault/assault.ts";
import { selectedTokens } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import {
  type Assault,
  ASSAULT_KINDS,
  endOfFollowers,
  impactPower,
  MAX_ASSAULTS,
  PLAIN_ASSAULT,
} from "../../rules/assault/assault.ts";
import { formatChain } from "../../rules/assault/link.ts";
import { WOUND_KINDS } from "../../rules/health/wounds.ts";
import { ATTRIBUTES } from "../../rules/advancement/attributes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actions } from "../base/buttons.ts";
import { SagaWindow, solePart, type WindowOptions } from "../base/window.ts";
import { requireOwner } from "../../actions/permission.ts";

export type AssaultBearer =
  Item.OfType<"weapon"> | Item.OfType<"ammunition"> | Item.OfType<"spell"> | Actor.OfType<"creature">;

const labelled = (values: readonly string[], prefix: string): Record<string, string> =>
  Object.fromEntries(values.map((value) => [value, t(`${prefix}.${value}`)]));

interface ChainView {
  steps: (Assault & { secondary: boolean })[];
  kinds: Record<string, string>;
  wounds: Record<string, string>;
  attributes: Record<string, string>;
}

interface LaunchView extends ChainView {
  launching: true;
  falling: boolean;
  impact: false | (Launch["impact"] & { power: number });
  victims: string;
  link: string;
}

/** The editing of a chain, which sending one and saving one share. */
abstract class ChainWindow<Draft extends { chain: Assault[] }> extends SagaWindow<Draft> {
  static override DEFAULT_OPTIONS: WindowOptions = {
    position: { width: 620 },
    actions: actions<ChainWindow<{ chain: Assault[] }>>({
      add() {
        return this.insert(this.draft.chain.length, 0);
      },
      follow({ dataset }) {
        const index = Number(dataset.index);
        this.insert(endOfFollowers(this.draft.chain, index), (this.draft.chain[index]?.depth ?? 0) + 1);
      },
      remove({ dataset }) {
        const index = Number(dataset.index);
        this.draft.chain.splice(index, endOfFollowers(this.draft.chain, index) - index);
      },
    }),
  };

  static override PARTS = solePart("assault/assaults");

  /** A weapon's assaults all follow its blow, so even the first can depend on the damage. */
  protected readonly followsBlow: boolean = false;

  protected chainView(): ChainView {
    return {
      steps: this.draft.chain.map((step) => ({ ...step, secondary: step.depth > 0 || this.followsBlow })),
      kinds: labelled(ASSAULT_KINDS, "SAGA.Assault"),
      wounds: labelled(WOUND_KINDS, "SAGA.WoundKind"),
      attributes: labelled(ATTRIBUTES, "SAGA.Attribute"),
    };
  }

  private insert(index: number, depth: number): void {
    if (this.draft.chain.length >= MAX_ASSAULTS) throw new Refusal("SAGA.Refusal.chainLength", { limit: MAX_ASSAULTS });
    // The commonest thing to put on a blade is poison, which needs a scratch.
    const secondary =
      depth > 0 || this.followsBlow ? { kind: "risk" as const, level: 6, needsDamage: depth === 0 } : {};
    this.draft.chain.splice(index, 0, { ...PLAIN_ASSAULT, ...secondary, depth });
  }
}

export class SavedAssaultsWindow extends ChainWindow<{ chain: Assault[] }> {
  protected draft: { chain: Assault[] };
  protected override readonly followsBlow: boolean;

  constructor(private readonly bearer: AssaultBearer) {
    super();
    this.draft = { chain: bearer.system.assaults.map((assault) => ({ ...assault })) };
    this.followsBlow = bearer.type !== "spell";
  }

  override get title(): string {
    return t("SAGA.Assault.savedTitle", { name: this.bearer.name });
  }

  protected override view(): ChainView & { hint: string } {
    return { ...this.chainView(), hint: t(this.followsBlow ? "SAGA.Assault.afterBlow" : "SAGA.Assault.onCasting") };
  }

  protected override async confirm(): Promise<void> {
    for (const { power } of this.draft.chain) powerRoll(power);
    await saveAssaults(this.bearer, this.draft.chain);
  }
}

interface Launch {
  what: "chain" | "fall" | "impact";
  impact: { massKg: number; metresPerSecond: number };
  title: string;
  demand: string;
  chain: Assault[];
  metres: number;
  climbing: boolean;
}

/** The GM's way to send a shock, a hazard, a risk or a fall at the selected tokens. */
export class LauncherWindow extends ChainWindow<Launch> {
  static override DEFAULT_OPTIONS: WindowOptions = { window: { title: "SAGA.Assault.title" } };

  protected draft: Launch = {
    impact: { massKg: 100, metresPerSecond: 10 },
    what: "chain",
    title: "",
    demand: "",
    metres: 5,
    climbing: false,
    chain: [{ ...PLAIN_ASSAULT, power: "10", armorApplies: true }],
  };

  protected override readonly followedHooks = ["controlToken"] as const;

  protected override view(): LaunchView {
    const { what, title, metres, climbing, impact } = this.draft;
    const text = what === "fall" ? `${climbing ? "climb" : "fall"} ${metres}` : formatChain(this.chain);
    const label = title.replace(/[{}]/g, "").trim();
    return {
      ...this.chainView(),
      launching: true,
      falling: what === "fall",
      impact: what === "impact" && { ...impact, power: impactPower(impact) },
      victims: game.i18n.getListFormatter().format(selectedTokens().map(({ name }) => name)),
      link: `@Assault[${text}]${label && `{${label}}`}`,
    };
  }

  protected override confirm(): Promise<unknown> {
    const { what, ...launch } = this.draft;
    const { title, metres, climbing } = launch;
    return what === "fall"
      ? sendFall({ title, metres, climbing })
      : sendAssault({ title, demand: what === "chain" ? launch.demand.trim() : "", chain: this.chain });
  }

  private get chain(): Assault[] {
    const { what, chain, impact } = this.draft;
    return what === "impact" ? [{ ...PLAIN_ASSAULT, wound: "bruise", power: String(impactPower(impact)) }] : chain;
  }
}

export async function editAssaults(bearer: AssaultBearer): Promise<void> {
  requireOwner(bearer);
  await new SavedAssaultsWindow(bearer).render({ force: true });
}
