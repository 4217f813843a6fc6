import { isFighter, stampWind } from "../data/actor/fighter.ts";

export class SagaActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  protected override async _preUpdate(
    changed: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (isFighter(this)) stampWind(changed);
    return super._preUpdate(changed, options, user);
  }
}

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    Actor: typeof SagaActor<Actor.SubType>;
  }
  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: SagaActor<SubType>;
  }
}
