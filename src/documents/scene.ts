import { admitUpdate } from "./format-guard.ts";
import { keepTokenRecords } from "./returning.ts";

export class SagaScene extends Scene {
  protected override async _preUpdate(
    ...[changed, options, user]: Parameters<Scene["_preUpdate"]>
  ): Promise<boolean | void> {
    if (!admitUpdate(this, changed, options)) return false;
    keepTokenRecords(this, changed, options);
    return super._preUpdate(changed, options, user);
  }
}
