import { dodgePoolAttack, movePoolHit, placePoolHit, undoPoolAnswer } from "../../actions/pool/attack.ts";
import { rollWillpower } from "../../actions/pool/harm.ts";
import { requirePoolCharacter } from "../../actions/pool/rolls.ts";
import { type AttackMessage, poolAttacks } from "../../documents/pool-fight.ts";
import { actorAt } from "../../platform/actors.ts";
import { BODY_AREAS } from "../../rules/pool/location.ts";
import { openPoolRoll, quickPoolAttack } from "./open.ts";

export function onAttackCardButton(message: AttackMessage, button: HTMLElement): unknown {
  const uuid = button.closest<HTMLElement>("[data-defender]")?.dataset.defender ?? "";
  const actor = requirePoolCharacter(actorAt(uuid));
  const steps: Record<string, () => unknown> = {
    dodge: () => dodgePoolAttack(message, uuid),
    dodgeWith: () => openPoolRoll({ actor, dodges: message }),
    stand: () => dodgePoolAttack(message, uuid, { pool: null }),
    place: () =>
      placePoolHit(
        message,
        uuid,
        BODY_AREAS.find((area) => area === button.dataset.area),
      ),
    move: () => movePoolHit(message, uuid),
    undo: () => undoPoolAnswer(message, uuid),
    willpower: () => rollWillpower(actor),
  };
  return steps[button.dataset.step ?? ""]?.();
}

export function onTrackerButton(combatant: Combatant.Implementation, { dataset }: HTMLElement): unknown {
  const actor = requirePoolCharacter(combatant.actor);
  if (dataset.step === "willpower") return rollWillpower(actor);
  if (dataset.step === "attack") return quickPoolAttack(actor, actor.system.weapons[0]);
  const message = poolAttacks().find(({ id }) => id === dataset.attack);
  return message && dodgePoolAttack(message, actor.uuid);
}
