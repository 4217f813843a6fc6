// The least system that lets the practice table be tested apart from SAGA.
const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;
const count = (initial) => new NumberField({ required: true, nullable: false, integer: true, initial });

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { hp: new SchemaField({ value: count(10), max: count(10) }), log: new ArrayField(new StringField()) };
  }
}

class Gear extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { quantity: count(1) };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Item.dataModels.gear = Gear;
  game.settings.register("sample", "motto", { scope: "world", type: String, default: "" });
});
