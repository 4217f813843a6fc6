/**
 * Runs in a page. Returns each public name that the practice table offers, as a list of the ways to spell it, the
 * plainest first: an inherited member may be named through any class that has it.
 */
export function offeredNames() {
  const BUILT_IN = new Set(
    [Object, Function, Map, Set, Error, EventTarget, HTMLElement, FormData].flatMap((type) => [type, type.prototype]),
  );
  const isPublic = (name) => !/^_|^(constructor|prototype|length)$/.test(name);
  const ownNames = (holder) =>
    Object.getOwnPropertyNames(holder).filter(
      (name) => isPublic(name) && !(name === "name" && typeof holder === "function"),
    );
  const chain = (holder) => (holder && !BUILT_IN.has(holder) ? [holder, ...chain(Object.getPrototypeOf(holder))] : []);

  const names = new Map();
  const offer = (key, ...spellings) => names.set(key, [...new Set([...(names.get(key) ?? []), ...spellings])]);
  const ids = new Map();
  const offerMembers = (object, ...prefixes) => {
    for (const holder of chain(object)) {
      if (!ids.has(holder)) ids.set(holder, ids.size);
    }
    for (const name of chain(object).flatMap(ownNames)) {
      // An override is the same name as the member that it overrides.
      const first = chain(object).findLast((holder) => Object.hasOwn(holder, name));
      const owner =
        typeof first === "function"
          ? `${first.name}.`
          : Object.hasOwn(first, "constructor") && `${first.constructor.name}#`;
      offer(`${ids.get(first)} ${name}`, ...[owner, ...prefixes].filter(Boolean).map((prefix) => prefix + name));
    }
  };

  const walk = (path, value) => {
    if (typeof value === "object" && !(value instanceof Map) && !path.startsWith("foundry.CONST.")) {
      for (const [key, inner] of Object.entries(value)) walk(`${path}.${key}`, inner);
      return;
    }
    const name = path.split(".").at(-1);
    offer(
      path,
      path,
      ...(globalThis[name] === value ? [name] : []),
      ...(path.includes(".CONST.") ? [`CONST.${name}`] : []),
    );
    if (!String(value).startsWith("class")) return;
    offerMembers(value, `${name}.`, `${path}.`);
    offerMembers(value.prototype, `${name}#`);
  };
  walk("foundry", foundry);

  for (const [group, settings] of Object.entries(CONFIG)) {
    const paths = Array.isArray(settings) ? [group] : Object.keys(settings).map((key) => `${group}.${key}`);
    // Every kind of document has the same few entries.
    for (const path of paths)
      offer("documentClass" in settings ? `CONFIG ${path.split(".")[1]}` : `CONFIG.${path}`, `CONFIG.${path}`);
  }
  for (const [root, object] of Object.entries({ game, ui, canvas })) {
    for (const name of chain(object).flatMap(ownNames)) offer(`${root}.${name}`, `${root}.${name}`);
  }
  const services = [
    "Hooks",
    "game.i18n",
    "game.settings",
    "game.time",
    "game.users",
    "game.scenes",
    "game.combats",
    "game.actors",
    "ui.notifications",
    "canvas.tokens",
    "canvas.controls",
  ];
  for (const path of services) {
    const service = path.split(".").reduce((object, key) => object[key], globalThis);
    offerMembers(service, `${path}.`, ...chain(service).map(({ constructor }) => `${constructor.name}#`));
  }

  const blank = document.body.appendChild(document.createElement("iframe")).contentWindow;
  const added = Object.keys(globalThis).filter((name) => !(name in blank) && isPublic(name) && !/^\d/.test(name));
  const spelled = new Set([...names.values()].flat());
  for (const name of added) if (!spelled.has(name)) offer(name, name);
  return [...names.values()];
}
