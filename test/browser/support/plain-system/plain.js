const { api, apps, sheets } = foundry.applications;
const { HTMLField, NumberField, SchemaField } = foundry.data.fields;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const points = (label) => new NumberField({ required: true, nullable: false, integer: true, initial: 10, label });
    return { hp: new SchemaField({ value: points("Health"), max: points("Most health") }), notes: new HTMLField() };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { window: { contentClasses: ["standard-form"] }, form: { submitOnChange: true } };
  static TABS = {
    primary: {
      initial: "stats",
      tabs: [
        { id: "stats", label: "Stats" },
        { id: "notes", label: "Notes" },
      ],
    },
  };
  static PARTS = {
    tabs: { template: "templates/generic/tab-navigation.hbs" },
    body: { template: "systems/plain/hero.hbs" },
  };

  async _prepareContext(options) {
    const { system, isOwner } = this.actor;
    const notes = await foundry.applications.ux.TextEditor.implementation.enrichHTML(system.notes, {
      secrets: isOwner,
    });
    return { ...(await super._prepareContext(options)), hp: system.schema.fields.hp.fields, notes };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Actor.typeLabels.hero = "Hero";
  apps.DocumentSheetConfig.registerSheet(Actor, "plain", HeroSheet, { makeDefault: true });
  game.settings.register("plain", "gritty", {
    name: "Gritty",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
});
