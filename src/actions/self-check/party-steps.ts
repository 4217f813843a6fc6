import { expectSame, type Step, steps } from "./step.ts";

export function partySteps(): Step[] {
  return steps({
    calendar() {
      const parts = game.time.calendar.timeToComponents(game.time.worldTime);
      for (const name of ["year", "month", "day", "dayOfMonth", "hour", "minute"] as const)
        expectSame(`timeToComponents().${name}`, Number.isInteger(parts[name]), true);
    },
    clone() {
      const actor = new Actor.implementation({ name: "SAGA", type: "character", system: { nightsAwake: 1 } });
      const rested = actor.clone({ system: { nightsAwake: 0 } } as Actor.CreateData, { keepId: true });
      expectSame("clone(), system.hp.max", foundry.utils.getProperty(rested, "system.hp.max"), 10);
    },
  });
}
