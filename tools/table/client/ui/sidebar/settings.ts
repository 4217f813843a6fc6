import type { Data, Loose } from "../../../common/loose.ts";
import { ApplicationV2 } from "../../applications/api/application.ts";
import { DialogV2 } from "../../applications/api/dialog.ts";
import { HandlebarsApplicationMixin } from "../../applications/api/handlebars-application.ts";
import * as inputs from "../../applications/forms/inputs.ts";
import { toggleTheme } from "../theme.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

function settingInput(name: string, { namespace, key, type, choices, range }: Data): HTMLElement {
  const config = { name, value: game.settings.get(namespace, key), localize: true };
  if (type instanceof foundry.data.fields.DataField) return type.toInput({ ...config, choices });
  if (type === Boolean) return inputs.createCheckboxInput(config);
  if (!choices)
    return type === Number ? inputs.createNumberInput({ ...config, ...range }) : inputs.createTextInput(config);
  const options = Object.entries(choices).map(([value, label]) => ({ value, label }));
  return inputs.createSelectInput({ ...config, options, dataset: type === Number ? { dtype: "Number" } : {} });
}

async function saveSettings(_event: Event, _form: HTMLFormElement, formData: Data): Promise<void> {
  let needsReload = false;
  for (const [id, value] of Object.entries(formData.object)) {
    const { namespace, key, requiresReload } = game.settings.settings.get(id);
    if (game.settings.get(namespace, key) === value) continue;
    await game.settings.set(namespace, key, value);
    needsReload ||= requiresReload;
  }
  if (!needsReload) return;
  const content = "<p>Some of these changes take effect only after a reload. Reload now?</p>";
  void DialogV2.confirm({ window: { title: "Reload" }, content, yes: { callback: () => window.location.reload() } });
}

class SettingsConfig extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    position: { width: 620 },
    window: { title: "Game settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    form: { handler: saveSettings, closeOnSubmit: true },
    actions: {
      openSubmenu: (_event: Event, target: HTMLElement) =>
        new (game.settings.menus.get(target.dataset.key).type)().render(true),
    },
  };

  static PARTS = {
    fields: { template: "templates/sheets/fields.hbs", scrollable: [""] },
    footer: { template: "templates/generic/form-footer.hbs" },
  };

  async _prepareContext(): Promise<Data> {
    const { isGM } = game.user;
    const menus = [...game.settings.menus].filter(([, menu]: Loose) => isGM || !menu.restricted);
    const groups = [...game.settings.settings]
      .filter(([, setting]: Loose) => setting.config && (isGM || setting.scope !== "world"))
      .map(([id, setting]: Loose) => {
        const { name, hint, type } = setting;
        const group = { label: name || type.label || id, hint: hint || type.hint, localize: true, rootId: this.id };
        return inputs.createFormGroup({ ...group, input: settingInput(id, setting) }).outerHTML;
      });
    const buttons = [{ type: "submit", icon: "fa-solid fa-floppy-disk", label: "Save changes" }];
    return { menus: menus.map(([id, menu]: Loose) => ({ ...menu, id })), groups, buttons };
  }
}

export class Settings extends AbstractSidebarTab {
  static tabName = "settings";

  static DEFAULT_OPTIONS: Data = {
    window: { title: "Settings" },
    actions: {
      toggleTheme,
      configure: () => (foundry.applications.instances.get("settings-config") ?? new SettingsConfig()).render(true),
      chooseCharacter: () => game.user.sheet.render(true),
    },
  };

  static PARTS = { settings: { template: "templates/sidebar/tabs/settings.hbs", root: true } };

  async _prepareContext(options: Data): Promise<Data> {
    const { title, version } = game.system;
    return { ...(await super._prepareContext(options)), title, version, generation: game.release.generation };
  }
}
