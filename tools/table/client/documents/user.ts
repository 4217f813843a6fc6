import { CONST } from "../../common/constants.ts";
import type { Data, Loose } from "../../common/loose.ts";
import { PERMISSION_ROLES } from "../../common/permissions.ts";
import { Document } from "../data/document.ts";
import { ForeignDocumentField, nameField, recordFields } from "../data/document-fields.ts";
import { FilePathField, NumberField, ObjectField, StringField } from "../data/fields.ts";

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

export class User extends Document {
  static documentName = "User";
  active = false;
  readonly targets = new Set<Loose>();

  static defineSchema(): Data {
    return {
      ...recordFields(),
      name: nameField(),
      role: new NumberField({
        required: true,
        choices: Object.values(CONST.USER_ROLES),
        initial: CONST.USER_ROLES.PLAYER,
      }),
      avatar: new FilePathField({ categories: ["IMAGE"] }),
      character: new ForeignDocumentField({ documentName: "Actor" }),
      color: new StringField({ initial: "#888888" }),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return this.hasRole("ASSISTANT");
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return this === game.users.activeGM;
  }

  hasRole(role: keyof typeof CONST.USER_ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? CONST.USER_ROLES[role] : role);
  }

  can(permission: string): boolean {
    const role = PERMISSION_ROLES[permission];
    if (role === undefined) throw new Error(`The practice table does not offer the permission ${permission}`);
    return this.hasRole(role);
  }

  async assignHotbarMacro(macro: Loose, slot?: number | string, { fromSlot }: Data = {}): Promise<Loose> {
    if (macro !== null && macro?.documentName !== "Macro") throw new Error("Only a Macro or null can go on the hotbar");
    const place = slot ? Number(slot) : HOTBAR_SLOTS.find((free) => !(free in this.hotbar));
    if (!place || !HOTBAR_SLOTS.includes(place)) throw new Error("There is no such hotbar slot");
    const hotbar = { ...this.hotbar };
    if (fromSlot) hotbar[fromSlot] = hotbar[place];
    hotbar[place] = macro?.id;
    return this.update({ hotbar }, { diff: false, recursive: false, noHook: true });
  }
}
