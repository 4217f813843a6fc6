import type { Fighter } from "../../data/actor/fighter.ts";
import { isPoolCharacter, type PoolCharacter } from "../../data/actor/pool-character.ts";
import { hasPurse, purseOf } from "../../data/actor/stash.ts";
import { levelIn } from "../../data/item/discipline.ts";
import { mayInspect } from "../../foundry/actors.ts";
import { t } from "../../foundry/text.ts";
import type { Member } from "../../queries/party/party.ts";
import { skillsOnOffer } from "../../queries/skills/skills.ts";
import { conditionsOf, type Points } from "../../rules/health/health.ts";
import { isBreak } from "../../rules/health/wounds.ts";

const BEST_SKILLS = 4;

interface Ability {
  name: string;
  level: number;
}

interface Details {
  points?: { hp: Points; dp: Points };
  wounds: string[];
  /** Status ids. */
  conditions: string[];
  skills: Ability[];
}

export interface MemberView extends Pick<Details, "points"> {
  id: string | null;
  uuid: string;
  name: string;
  img?: string | null;
  known: boolean;
  money?: string;
  conditions?: string;
  wounds?: string;
  skills?: string;
}

function fighterDetails(actor: Fighter): Details {
  const { health } = actor.system;
  return {
    points: { hp: health.hp, dp: health.dp },
    wounds: health.wounds.map((wound) =>
      t(`SAGA.Wound.${isBreak(wound) ? "break" : wound.kind}`, { severity: wound.severity }),
    ),
    conditions: conditionsOf(health),
    skills: skillsOnOffer(actor).map(({ key, name }) => ({ name, level: levelIn(actor, key) })),
  };
}

function poolDetails({ system }: PoolCharacter): Details {
  return {
    wounds: system.harm.hurts.map(({ area, damage }) =>
      t("SAGA.Party.hurt", { area: t(`SAGA.Pool.Area.${area}`), damage }),
    ),
    conditions: system.conditions,
    skills: system.traits.skills.map(({ name, dice }) => ({ name, level: dice })),
  };
}

/** Whoever may not observe a member sees only the name and picture of its token. */
export function memberView(actor: Member): MemberView {
  const { id, uuid, name } = actor;
  if (!mayInspect(actor)) return { id, uuid, name, img: actor.prototypeToken.texture.src, known: false };
  const { points, wounds, conditions, skills } = isPoolCharacter(actor) ? poolDetails(actor) : fighterDetails(actor);
  const list = game.i18n.getListFormatter({ type: "unit" });
  const shown = new Set([...conditions, ...actor.statuses]);
  const best = skills.filter(({ level }) => level > 0).sort((one, other) => other.level - one.level);
  return {
    id,
    uuid,
    name,
    img: actor.img,
    known: true,
    points,
    money: hasPurse(actor) ? t("SAGA.Party.dollars", { dollars: purseOf(actor) }) : "",
    conditions: list.format(
      [...shown].flatMap((status) => (game.i18n.has(`SAGA.Condition.${status}`) ? t(`SAGA.Condition.${status}`) : [])),
    ),
    wounds: wounds.join(" "),
    skills: list.format(best.slice(0, BEST_SKILLS).map((skill) => t("SAGA.Party.skill", { ...skill }))),
  };
}
