import type { Data, Loose } from "../../../common/loose.ts";
import { generation } from "../../release.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "../api/handlebars-application.ts";
import * as inputs from "../forms/inputs.ts";

type Row = [path: string, label: string, create: (config: Data) => HTMLElement, config?: Data];

const { createTextInput: text, createNumberInput: number, createCheckboxInput: checkbox } = inputs;

function choice(path: string, label: string, choices: [number, string][], config: Data = {}): Row {
  const options = choices.map(([value, name]) => ({ value, label: name }));
  return [path, label, inputs.createSelectInput, { options, dataset: { dtype: "Number" }, ...config }];
}

/** The plain sheet of a core document: a list of labelled inputs and a Save button. */
abstract class FieldSheet extends HandlebarsApplicationMixin(DocumentSheetV2) {
  static DEFAULT_OPTIONS: Data = {
    position: { width: 480 },
    window: { contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  static PARTS: Record<string, Data> = {
    fields: { template: "templates/sheets/fields.hbs", scrollable: [""] },
    footer: { template: "templates/generic/form-footer.hbs" },
  };

  abstract rows(): Row[];

  async _prepareContext(options: Data): Promise<Data> {
    const groups = this.rows().map(([name, label, create, config]) => {
      const input = create({ name, value: foundry.utils.getProperty(this.document._source, name), ...config });
      return inputs.createFormGroup({ label, input, rootId: this.id, stacked: input.matches("textarea") }).outerHTML;
    });
    const buttons = [{ type: "submit", icon: "fa-solid fa-floppy-disk", label: "Save" }];
    return { ...(await super._prepareContext(options)), groups, buttons };
  }
}

export class SceneConfig extends FieldSheet {
  rows(): Row[] {
    return [
      ["name", "Name", text],
      ["width", "Width in pixels", number],
      ["height", "Height in pixels", number],
      ["grid.size", "Pixels per square", number],
      ["grid.distance", "Distance per square", number],
      ["grid.units", "Units", text],
    ];
  }
}

export class MacroConfig extends FieldSheet {
  rows(): Row[] {
    const options = [
      { value: "script", label: "Script" },
      { value: "chat", label: "Chat" },
    ];
    return [
      ["name", "Name", text],
      ["type", "Type", inputs.createSelectInput, { options }],
      ["command", "Command", inputs.createTextareaInput, { rows: 10 }],
    ];
  }
}

export class CombatantConfig extends FieldSheet {
  rows(): Row[] {
    return [
      ["initiative", "Initiative", number],
      ["hidden", "Hidden", checkbox],
      ["defeated", "Defeated", checkbox],
    ];
  }
}

export class UserConfig extends FieldSheet {
  rows(): Row[] {
    const owned = game.actors.filter((actor: Loose) => actor.testUserPermission(this.document, "OWNER"));
    const options = owned.map(({ id, name }: Data) => ({ value: id, label: name }));
    return [["character", "Character", inputs.createSelectInput, { options, blank: "" }]];
  }
}

/** Edits a token, or the prototype token when it is given an actor. */
export class TokenConfig extends FieldSheet {
  get title(): string {
    return `Token: ${this.document.name}`;
  }

  rows(): Row[] {
    const prefix = this.document.documentName === "Actor" ? "prototypeToken." : "";
    const shownTo: [number, string][] = [
      [0, "Never"],
      [10, "When selected"],
      [20, "Hovered by its owner"],
      [30, "Hovered by anyone"],
      [40, "Always for its owner"],
      [50, "Always for everyone"],
    ];
    const dispositions = ["Secret", "Hostile", "Neutral", "Friendly"].map((name, index): [number, string] => [
      index - 2,
      name,
    ]);
    return [
      [`${prefix}name`, "Name", text],
      choice(`${prefix}displayName`, "Show name", shownTo),
      choice(`${prefix}displayBars`, "Show bars", shownTo),
      choice(`${prefix}disposition`, "Disposition", dispositions),
      [`${prefix}actorLink`, "Link actor data", checkbox],
      [`${prefix}width`, "Width in squares", number],
      [`${prefix}height`, "Height in squares", number],
    ];
  }
}

export class DocumentOwnershipConfig extends FieldSheet {
  get title(): string {
    return `Ownership: ${this.document.name}`;
  }

  rows(): Row[] {
    const levels = [...["None", "Limited", "Observer", "Owner"].entries()];
    const players: Data[] = game.users.filter((user: Data) => !user.isGM);
    return [
      choice("ownership.default", "All players", levels),
      ...players.map(({ id, name }) => choice(`ownership.${id}`, name, [[-1, "As all players"], ...levels])),
    ];
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, { ownership }: Data): Promise<void> {
    const levels = Object.entries<number>({ ...this.document.ownership, ...ownership }).filter(
      ([, level]) => level >= 0,
    );
    await this.document.update({ ownership: Object.fromEntries(levels) }, { diff: false, recursive: false });
  }
}

export class ActiveEffectConfig extends FieldSheet {
  static DEFAULT_OPTIONS: Data = { classes: ["active-effect-config"] };

  get #changesPath(): string {
    return generation < 14 ? "changes" : "system.changes";
  }

  rows(): Row[] {
    const names = ["Custom", "Multiply", "Add", "Downgrade", "Upgrade", "Override"];
    const types = names.map((label) => ({ value: label.toLowerCase(), label }));
    const { length } = foundry.utils.getProperty(this.document._source, this.#changesPath);
    // One blank change always follows the saved ones, and a change with no key is dropped on saving.
    const changes = Array.from({ length: length + 1 }, (_, index): Row[] => {
      const path = `${this.#changesPath}.${index}`;
      const isNew = index === length;
      return [
        [`${path}.key`, `Change ${index + 1}: attribute key`, text],
        generation < 14
          ? choice(`${path}.mode`, `Change ${index + 1}: mode`, [...names.entries()], isNew ? { value: 2 } : {})
          : [
              `${path}.type`,
              `Change ${index + 1}: mode`,
              inputs.createSelectInput,
              { options: types, ...(isNew && { value: "add" }) },
            ],
        [`${path}.value`, `Change ${index + 1}: value`, text],
      ];
    });
    return [["name", "Name", text], ["disabled", "Suspended", checkbox], ...changes.flat()];
  }

  _processFormData(event: Event, form: HTMLFormElement, formData: Loose): Data {
    const { getProperty, setProperty } = foundry.utils;
    const data = super._processFormData(event, form, formData);
    const saved = getProperty(this.document._source, this.#changesPath);
    const changes = Object.values<Data>(getProperty(data, this.#changesPath)).map((change, index) => ({
      ...saved[index],
      ...change,
    }));
    setProperty(
      data,
      this.#changesPath,
      changes.filter(({ key }) => key),
    );
    return data;
  }
}
