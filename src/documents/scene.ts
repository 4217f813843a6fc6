import { admitUpdate } from "./format-guard.ts";

export class SagaScene extends Scene {
  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Scene["_preUpdate"]>
  ): Promise<boolean | void> {
    return admitUpdate(this, changed, options) && super._preUpdate(changed, options, user);
  }
}
