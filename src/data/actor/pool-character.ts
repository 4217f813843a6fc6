import { t } from "../../foundry/text.ts";
import { MAX_DICE } from "../../rules/dice/notation.ts";
import { part, type Sum, sum } from "../../rules/parts.ts";
import type { HarmChange } from "../../rules/pool/changes.ts";
import type { PoolFighter } from "../../rules/pool/exchange.ts";
import { areaState, type Harm, type Hurt } from "../../rules/pool/harm.ts";
import {
  AVERAGE_DICE,
  DICE_BUDGETS,
  POOL_ATTRIBUTES,
  poolFor,
  sameName,
  type TraitPath,
  type Traits,
} from "../../rules/pool/traits.ts";
import { data, fieldsNamed, optionalText, text, wholeNumber } from "../fields.ts";
import { recordField } from "../record.ts";

const { ArrayField, HTMLField, SchemaField, StringField } = foundry.data.fields;

export type PoolCharacter = Actor.OfType<"poolCharacter">;

export function isPoolCharacter(actor: Actor.Implementation | null | undefined): actor is PoolCharacter {
  return actor?.type === "poolCharacter";
}

/** The six are stored by key, and a custom one under the name that it shows. */
export function attributeLabel(name: string): string {
  const basic = POOL_ATTRIBUTES.find((key) => sameName(key, name));
  return basic ? t(`SAGA.Pool.Attribute.${basic}`) : name;
}

const schema = () => ({
  concept: text(),
  budget: wholeNumber(DICE_BUDGETS.heroic, 0, 100_000),
  attributes: new SchemaField(fieldsNamed(POOL_ATTRIBUTES, () => wholeNumber(AVERAGE_DICE, 0, MAX_DICE))),
  customAttributes: new ArrayField(new SchemaField({ name: text(), dice: wholeNumber(1, 0, MAX_DICE) })),
  dodgeSkill: text("Dodge"),
  bareSkill: text("Brawling"),
  armorAdjustment: wholeNumber(0, -100, 100),
  hurts: new ArrayField(data<Hurt>()),
  owed: new ArrayField(new StringField({ required: true, nullable: false })),
  rolledIn: optionalText(),
  fainted: optionalText(),
  record: recordField<HarmChange>(),
  notes: new HTMLField(),
});

export class PoolCharacterData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  static readonly type = "poolCharacter";
  static override defineSchema = schema;

  get harm(): Harm {
    const { hurts, owed, rolledIn, fainted } = this;
    return { hurts, owed, rolledIn, fainted };
  }

  /** An Active Effect can push a stored number out of its range. */
  get body(): number {
    return Math.max(0, this.attributes.body);
  }

  get traits(): Traits {
    const { poolSkill, poolSubSkill } = this.parent.itemTypes;
    const basic = POOL_ATTRIBUTES.map((name) => ({ name, dice: Math.max(0, this.attributes[name]) }));
    return {
      attributes: [...basic, ...this.customAttributes],
      skills: poolSkill.map(({ name, system }) => ({ name, dice: system.dice, attribute: system.attribute })),
      subSkills: poolSubSkill.map(({ name, system }) => ({ name, dice: system.dice, skill: system.skill })),
    };
  }

  get weapons(): Item.OfType<"poolWeapon">[] {
    return this.parent.itemTypes.poolWeapon.toSorted((one, other) => one.sort - other.sort);
  }

  /** Only the best suit worn counts. */
  get armor(): Sum {
    const [best] = this.parent.itemTypes.poolArmor
      .filter(({ system }) => system.worn)
      .sort((one, other) => other.system.armor - one.system.armor);
    const suit = best ? part("item", best.system.armor, { name: best.name }) : part("noArmor", 0);
    return sum(suit, part("adjustment", Math.max(this.armorAdjustment, -suit.value)));
  }

  get dodgePath(): TraitPath {
    return { attribute: "dexterity", skill: this.dodgeSkill };
  }

  get barePath(): TraitPath {
    return { attribute: "dexterity", skill: this.bareSkill };
  }

  get conditions(): ("dead" | "unconscious" | "crippled" | "useless")[] {
    const states = this.hurts.map(({ damage, tended }) => areaState(damage, this.body, tended));
    if (states.includes("dead")) return ["dead"];
    const injuries = (["crippled", "useless"] as const).filter((state) => states.includes(state));
    return this.fainted === null ? injuries : ["unconscious", ...injuries];
  }

  /** Without a weapon, the blow is with bare hands, at Damage Class 1. */
  fighter(weapon: Item.OfType<"poolWeapon"> | undefined = this.weapons[0]): PoolFighter {
    const { traits } = this;
    return {
      attack: poolFor(traits, weapon?.system ?? this.barePath),
      damageClass: weapon?.system.damageClass ?? 1,
      dodge: poolFor(traits, this.dodgePath),
      armor: this.armor.total,
      body: this.body,
      willpower: poolFor(traits, { attribute: "willpower" }).attribute,
    };
  }
}

declare module "../models.ts" {
  interface ActorModels {
    poolCharacter: typeof PoolCharacterData;
  }
}
