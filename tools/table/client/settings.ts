import type { Data, Loose } from "../common/loose.ts";
import { deepClone } from "../common/objects.ts";
import { DataField } from "./data/fields.ts";
import { DataModel } from "./data/model.ts";
import { Setting } from "./documents/setting.ts";
import { Hooks } from "./hooks.ts";

function isModel(type: Loose): boolean {
  return type?.prototype instanceof DataModel;
}

export class ClientSettings {
  readonly settings = new Map<string, Data>();
  readonly menus = new Map<string, Data>();

  get storage(): Map<string, Loose> {
    return new Map<string, Loose>([
      ["client", localStorage],
      ["world", game.collections.get("Setting")],
    ]);
  }

  register(namespace: string, key: string, data: Data): void {
    if (!namespace || !key) throw new Error("A setting needs both a namespace and a key");
    const id = `${namespace}.${key}`;
    const setting: Data = { scope: "client", ...data, namespace, key, id };
    if (data.type instanceof DataField) {
      setting.default ??= data.type.getInitialValue();
      data.type.name = id;
    }
    this.settings.set(id, setting);
  }

  registerMenu(namespace: string, key: string, data: Data): void {
    if (!(data.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu's type must be a subclass of ApplicationV2");
    }
    this.menus.set(`${namespace}.${key}`, { ...data, namespace, key: `${namespace}.${key}` });
  }

  get(namespace: string, key: string): Loose {
    const { id, scope, type, default: fallback = null } = this.#registered(namespace, key);
    const json = scope === "client" ? localStorage.getItem(id) : this.#stored(id, scope)?.value;
    const value = json ? JSON.parse(json) : deepClone(fallback);
    if (type instanceof DataField) return type.initialize(type.clean(value));
    if (isModel(type)) return type.fromSource(value ?? {});
    return value !== null && [String, Number, Boolean].includes(type) ? type(value) : value;
  }

  async set(namespace: string, key: string, value: Loose, options: Data = {}): Promise<Loose> {
    const { id, scope, type, default: fallback, onChange } = this.#registered(namespace, key);
    if (value === undefined) value = fallback;
    if (type instanceof DataField) {
      value = type.clean(deepClone(value));
      const failure = type.validate(value);
      if (failure) throw failure.asError();
    } else if (isModel(type)) value = new type(deepClone(value)).toObject();
    const json = JSON.stringify(value);

    if (scope === "client") {
      localStorage.setItem(id, json);
      onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", id, value, options);
    } else {
      if (!game.ready) throw new Error("You may not set a World-level Setting before the Game is ready.");
      const user = scope === "user" ? game.userId : null;
      await (this.#stored(id, scope)?.update({ value: json }, options) ??
        Setting.create({ key: id, value: json, user }, options));
    }
    return this.get(namespace, key);
  }

  _announce({ key, user }: Setting, options: Data, userId: string): void {
    const setting = this.settings.get(key);
    if (setting && (!user || user === game.userId))
      setting.onChange?.(this.get(setting.namespace, setting.key), options, userId);
  }

  #registered(namespace: string, key: string): Data {
    const setting = this.settings.get(`${namespace}.${key}`);
    if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
    return setting;
  }

  #stored(id: string, scope: string): Loose {
    const owner = scope === "user" ? game.userId : null;
    return game.collections.get("Setting").find(({ key, user }: Setting) => key === id && user === owner);
  }
}
