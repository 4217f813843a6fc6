import { grantDiscipline, setDisciplineLevel, splitOff } from "../../actions/skills/disciplines.ts";
import { disciplinesOnOffer } from "../../queries/skills/on-offer.ts";
import { type Odds, oddsOf } from "../../queries/skills/plan-skill.ts";
import type { Fighter } from "../../data/actor/fighter.ts";
import { disciplinesOf, exactLevelIn, type HeldDiscipline, levelIn } from "../../data/item/discipline.ts";
import { isDiscipline, knownSkills, type NamedSkill, nameOfKey, skillsOnOffer } from "../../queries/skills/skills.ts";
import { t } from "../../foundry/text.ts";
import { componentsOf } from "../../rules/skills/disciplines.ts";
import { readControl } from "../base/control.ts";
import { itemAt } from "../sheets/base/controls.ts";
import { itemActions } from "../sheets/base/item-actions.ts";
import type { Section } from "../sheets/base/section.ts";
import { openPicker } from "./picker.ts";
import { openSkill, useSkill } from "./skill-dialog.ts";

const skillKey = (button: HTMLElement): string => button.closest<HTMLElement>("[data-skill]")?.dataset.skill ?? "";

function skillRow(actor: Fighter, skill: NamedSkill): Odds & Pick<NamedSkill, "key" | "name" | "blind"> {
  return { key: skill.key, name: skill.name, blind: skill.blind, ...oddsOf(actor, skill) };
}

function splittable(actor: Fighter, discipline: HeldDiscipline): string[] {
  const keys = disciplinesOf(actor).map(({ key }) => key);
  return componentsOf(discipline).filter((key) => !keys.includes(key));
}

async function offerGrants(actor: Fighter): Promise<unknown> {
  const offered = await disciplinesOnOffer();
  return openPicker({
    title: t("SAGA.Discipline.grantTitle", { name: actor.name }),
    verb: t("SAGA.Discipline.grantVerb"),
    picks() {
      const trained = disciplinesOf(actor).flatMap(({ key, level }) => (level < 0 ? [] : key));
      return offered
        .filter(({ system }) => !trained.includes(system.discipline.key))
        .map((item) => ({
          name: item.name,
          img: item.img,
          note: t("SAGA.Discipline.gainsLine", item.system.discipline.gains),
          take: () => grantDiscipline(actor, item),
        }));
    },
  });
}

async function offerSplits(actor: Fighter, button: HTMLElement): Promise<unknown> {
  const item = itemAt(actor, button);
  if (!isDiscipline(item)) return;
  const images = new Map((await disciplinesOnOffer()).map(({ img, system }) => [system.discipline.key, img]));
  return openPicker({
    title: t("SAGA.Discipline.split", { name: item.name }),
    verb: t("SAGA.Discipline.splitVerb"),
    hint: t("SAGA.Discipline.splitHint"),
    picks: () =>
      splittable(actor, { ...item.system.discipline, item }).map((key) => ({
        name: nameOfKey(key, [item]),
        img: images.get(key) ?? item.img,
        note: t("SAGA.Discipline.atLevel", { level: exactLevelIn(actor, key) }),
        take: () => splitOff(actor, key),
      })),
  });
}

export const disciplinesSection: Section<Fighter> = {
  template: "skills/disciplines-tab",
  tab: "disciplines",
  order: 40,

  view(actor) {
    const held = disciplinesOf(actor).sort((a, b) => a.item.sort - b.item.sort);
    const known = knownSkills(actor.itemTypes.discipline);
    const trained = new Set(held.flatMap(({ skills }) => skills));
    const disciplines = held.map((discipline) => {
      const { item, key, level, gains } = discipline;
      const inPlay = levelIn(actor, key);
      return {
        id: item.id,
        name: item.name,
        img: item.img,
        level,
        gains,
        playsAs: inPlay !== level && t("SAGA.Discipline.playsAs", { level: inPlay }),
        splits: splittable(actor, discipline).length > 0,
        skills: discipline.skills.flatMap((part) => known.get(part) ?? []).map((skill) => skillRow(actor, skill)),
      };
    });
    const untrained = skillsOnOffer(actor).filter(({ key }) => !trained.has(key));
    untrained.sort((a, b) => a.name.localeCompare(b.name));
    return { disciplines, untrained: untrained.map((skill) => skillRow(actor, skill)) };
  },

  actions: {
    ...itemActions,
    rollSkill: (actor, button) => useSkill(actor, skillKey(button)),
    skillOptions: (actor, button) => openSkill(actor, skillKey(button)),
    grant: offerGrants,
    split: offerSplits,
  },

  inputs: {
    level(actor, control) {
      const item = itemAt(actor, control);
      return isDiscipline(item) && setDisciplineLevel(item, Number(readControl(control)));
    },
  },
};
