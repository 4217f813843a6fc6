import type { Data, Loose } from "../../common/loose.ts";
import { mergeObject } from "../../common/objects.ts";
import { DocumentCollection } from "../data/document-collections.ts";

export class WorldCollection extends DocumentCollection {
  fromCompendium(
    document: Loose,
    { clearFolder = false, clearSort = true, clearOwnership = true, keepId = false } = {},
  ): Data {
    const data = document.toObject?.() ?? structuredClone(document);
    if (document.pack) data._stats.compendiumSource = document.uuid;
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.user.id]: 3 };
    return data;
  }

  async importFromCompendium(pack: Loose, id: string, changes: Data = {}, options: Data = {}): Promise<Loose> {
    const data = this.fromCompendium(await pack.getDocument(id), { clearFolder: true, ...options });
    return this.documentClass.create(mergeObject(data, changes), { ...options, fromCompendium: true });
  }
}

export class Users extends WorldCollection {
  get players(): Loose[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): Loose {
    const present = this.filter((user) => user.active && user.isGM);
    return present.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Messages extends WorldCollection {
  flush(): Promise<Loose> {
    return foundry.applications.api.DialogV2.confirm({
      window: { title: "Clear the chat log" },
      content: "<p>Delete every message? This cannot be undone.</p>",
      yes: { callback: () => this.documentClass.deleteDocuments([], { deleteAll: true }) },
    });
  }
}

export class Scenes extends WorldCollection {
  get active(): Loose {
    return this.find((scene) => scene.active);
  }

  get viewed(): Loose {
    return canvas.scene ?? undefined;
  }

  get current(): Loose {
    return canvas.ready ? this.viewed : this.active;
  }
}

export class CombatEncounters extends WorldCollection {
  get combats(): Loose[] {
    return this.filter(({ scene }) => !scene || scene === game.scenes.current);
  }

  get active(): Loose {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Loose {
    return ("combat" in ui && ui.combat?.viewed) || null;
  }
}
