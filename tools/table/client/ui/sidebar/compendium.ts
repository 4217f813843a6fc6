import type { Data, Loose } from "../../../common/loose.ts";
import { ApplicationV2 } from "../../applications/api/application.ts";
import { HandlebarsApplicationMixin } from "../../applications/api/handlebars-application.ts";
import { DOCUMENT_ICONS } from "../../applications/document-interface.ts";
import { menuEntry } from "../../applications/ux/context-menu.ts";
import { activateEntryList, byName, entryId } from "./entry-list.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

class Compendium extends HandlebarsApplicationMixin(ApplicationV2) {
  static DEFAULT_OPTIONS: Data = {
    classes: ["directory", "compendium-directory", "sidebar-popout"],
    position: { width: 272, height: 600, left: 8, top: 70 },
    window: { resizable: true, icon: "fa-solid fa-book-atlas" },
    actions: {
      async activateEntry(this: Compendium, _event: Event, target: HTMLElement) {
        (await this.collection.getDocument(entryId(target))).sheet.render({ force: true });
      },
    },
  };

  static PARTS = {
    header: { template: "templates/sidebar/directory/header.hbs" },
    directory: { template: "templates/sidebar/directory/directory.hbs", scrollable: [""] },
  };

  constructor(readonly collection: Loose) {
    super({
      id: `compendium-${collection.collection.replace(".", "_")}`,
      window: { title: collection.metadata.label },
    });
    collection.apps.push(this);
  }

  _canRender(options: Data): void {
    if (options.force && !this.collection.visible) throw new Error("You do not have permission to view this pack.");
  }

  async _prepareContext(): Promise<Data> {
    return { kind: this.title, folders: [{ entries: [...(await this.collection.getIndex())].sort(byName) }] };
  }

  async _onFirstRender(): Promise<void> {
    const pack = this.collection;
    const world = [game.actors, game.items, game.journal, game.macros].find(
      (each) => each.documentName === pack.documentName,
    );
    const remove = async (row: HTMLElement): Promise<unknown> => (await pack.getDocument(entryId(row))).deleteDialog();
    const entries = [
      menuEntry(
        "Import",
        "fa-download",
        (row) => world.importFromCompendium(pack, entryId(row)),
        () => game.user.isGM && world,
      ),
      menuEntry("Delete", "fa-trash", remove, () => game.user.isGM && !pack.locked),
    ];
    this._createContextMenu(() => entries, "[data-entry-id]");
  }

  async _onRender(): Promise<void> {
    const { collection: pack, documentName, locked } = this.collection;
    activateEntryList(this.element, documentName, (dropped) => {
      if (!locked && dropped.pack !== pack)
        return CONFIG[documentName].documentClass.create(dropped.toObject(), { pack });
    });
  }
}

/** `CompendiumCollection#render`. */
export function renderPack(this: Loose, options?: boolean | Data, rest?: Data): void {
  const app = this.apps.find((each: unknown) => each instanceof Compendium) ?? new Compendium(this);
  void app.render(options, rest);
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static tabName = "compendium";

  static DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    window: { title: "Compendium packs" },
    actions: {
      activateEntry: (_event: Event, target: HTMLElement) =>
        game.packs.get(target.closest<HTMLElement>("[data-pack]")!.dataset.pack).render(true),
    },
  };

  static PARTS = {
    header: { template: "templates/sidebar/directory/header.hbs" },
    directory: { template: "templates/sidebar/tabs/compendiums.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/directory/footer.hbs" },
  };

  async _prepareContext(options: Data): Promise<Data> {
    const visible: Loose[] = game.packs.filter((pack: Loose) => pack.visible);
    const packs = visible.map(({ collection, metadata, documentName, locked }) => ({
      id: collection,
      name: game.i18n.localize(metadata.label),
      icon: DOCUMENT_ICONS[documentName],
      locked,
    }));
    return { ...(await super._prepareContext(options)), packs: packs.sort(byName) };
  }

  _onActivate(): void {
    void this.render();
  }
}
