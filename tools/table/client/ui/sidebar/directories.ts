import type { Data, Loose } from "../../../common/loose.ts";
import { DocumentOwnershipConfig } from "../../applications/sheets/field-sheets.ts";
import { menuEntry } from "../../applications/ux/context-menu.ts";
import { activateEntryList, byName, entryId } from "./entry-list.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

abstract class DocumentDirectory extends AbstractSidebarTab {
  static DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    actions: {
      activateEntry(this: DocumentDirectory, _event: Event, target: HTMLElement) {
        return this.open(this.entryOf(target));
      },
      createEntry(this: DocumentDirectory) {
        return this.documentClass.createDialog();
      },
    },
  };

  static PARTS = {
    header: { template: "templates/sidebar/directory/header.hbs" },
    directory: { template: "templates/sidebar/directory/directory.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/directory/footer.hbs" },
  };

  get collection(): Loose {
    return game[this.tabName];
  }

  get documentName(): string {
    return this.collection.documentName;
  }

  get documentClass(): Loose {
    return CONFIG[this.documentName].documentClass;
  }

  get title(): string {
    return game.i18n.localize(`DOCUMENT.${this.documentName}`);
  }

  entryOf(target: HTMLElement): Loose {
    return this.collection.get(entryId(target));
  }

  open(entry: Loose): unknown {
    return entry.sheet.render({ force: true });
  }

  async _prepareContext(options: Data): Promise<Data> {
    const visible: Loose[] = this.collection.filter((entry: Loose) => entry.testUserPermission(game.user, "LIMITED"));
    const groups = [...Map.groupBy(visible.sort(byName), (entry) => entry.folder?.name ?? "")];
    return {
      ...(await super._prepareContext(options)),
      kind: this.title,
      canCreate: this.documentClass.canUserCreate(game.user),
      search: this.element?.querySelector<HTMLInputElement>("input[type=search]")?.value,
      folders: groups.map(([name, entries]) => ({ name, entries })).sort(byName),
    };
  }

  async _onFirstRender(): Promise<void> {
    if (!this.isPopout) this.collection.apps.push(this);
    const hookName = `get${this.documentName}ContextOptions`;
    this._createContextMenu(this._getEntryContextOptions, "[data-entry-id]", { hookName });
  }

  async _onRender(): Promise<void> {
    activateEntryList(this.element, this.documentName, (dropped) => {
      if (dropped.pack && !dropped.parent)
        return this.collection.importFromCompendium(game.packs.get(dropped.pack), dropped.id);
      if (dropped.parent) return this.documentClass.create(dropped.toObject());
    });
  }

  _getEntryContextOptions(): Data[] {
    const entry = (label: string, icon: string, act: (entry: Loose) => unknown): Data =>
      menuEntry(
        label,
        icon,
        (row) => act(this.entryOf(row)),
        () => game.user.isGM,
      );
    return [
      entry("Edit", "fa-pen-to-square", (document) => document.sheet.render({ force: true })),
      entry("Configure ownership", "fa-lock", (document) => new DocumentOwnershipConfig({ document }).render(true)),
      entry("Duplicate", "fa-copy", (document) => document.clone({ name: `${document.name} (Copy)` }, { save: true })),
      entry("Export data", "fa-file-export", (document) => document.exportToJSON()),
      entry("Import data", "fa-file-import", (document) => document.importFromJSONDialog()),
      entry("Delete", "fa-trash", (document) => document.deleteDialog()),
    ];
  }
}

export class ActorDirectory extends DocumentDirectory {
  static tabName = "actors";
}

export class ItemDirectory extends DocumentDirectory {
  static tabName = "items";
}

export class JournalDirectory extends DocumentDirectory {
  static tabName = "journal";
}

export class MacroDirectory extends DocumentDirectory {
  static tabName = "macros";
}

export class SceneDirectory extends DocumentDirectory {
  static tabName = "scenes";

  open(scene: Loose): unknown {
    return scene.view();
  }

  _getEntryContextOptions(): Data[] {
    const activate = menuEntry(
      "Show to everyone",
      "fa-bullseye",
      (row) => this.entryOf(row).activate(),
      () => game.user.isGM,
    );
    return [activate, ...super._getEntryContextOptions()];
  }
}
