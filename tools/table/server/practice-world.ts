import { CONST } from "../common/constants.ts";
import type { Data } from "../common/loose.ts";
import { deepClone, randomID } from "../common/objects.ts";
import { type Contents, emptyWorld, newScene } from "./new-world.ts";
import type { System } from "./system.ts";

const { OWNER, OBSERVER, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

/** An actor from a pack, the player who owns it if any, and the square of each of its tokens. */
interface Role {
  pack: string;
  name: string;
  player?: string;
  squares: [column: number, row: number][];
}

const AMBUSH: Role[] = [
  { pack: "characters", name: "Ada", player: "Ada", squares: [[5, 3]] },
  { pack: "characters", name: "Bram", player: "Bram", squares: [[5, 5]] },
  { pack: "characters", name: "Cyr", player: "Cyr", squares: [[3, 2]] },
  { pack: "characters", name: "Dara", player: "Dara", squares: [[2, 5]] },
  {
    pack: "creatures",
    name: "Bandit",
    squares: [
      [6, 3],
      [6, 5],
      [8, 6],
    ],
  },
  { pack: "creatures", name: "Bandit chief", squares: [[9, 4]] },
];

const FIRST_STEPS = `<p><strong>Bandits block the road.</strong> Click first on the Combat tab, and begin the fight.</p>
<p>To attack, point at a bandit and press <kbd>T</kbd>, then double-click your character and click a weapon.</p>`;

function importActor({ packs }: System, users: Data[], { pack, name, player }: Role): Data {
  const { documents, metadata } = packs.find((candidate) => candidate.metadata.name === pack) ?? {};
  const source = [...(documents?.values() ?? [])].find((actor) => actor.name.toLowerCase() === name.toLowerCase());
  if (!source) throw new Error(`The practice world needs "${name}" from the system's ${pack} pack`);
  const owner = users.find((user) => user.name === player);
  const actor = {
    ...deepClone(source),
    _id: randomID(),
    folder: null,
    ownership: owner ? { default: OBSERVER, [owner._id]: OWNER } : { default: NONE },
    _stats: { ...source._stats, compendiumSource: `Compendium.${metadata!.id}.Actor.${source._id}` },
  };
  if (owner) owner.character ??= actor._id;
  return actor;
}

/** Adds a scene with its cast, and an encounter that has not begun. */
function stage(world: Contents, system: System, name: string, cast: Role[]): Data {
  const scene: Data = { ...newScene(name, system.manifest), width: 1200, height: 900 };
  for (const role of cast) {
    const actor = importActor(system, world.User, role);
    world.Actor.push(actor);
    role.squares.forEach(([column, row], index) => {
      scene.tokens.push({
        ...deepClone(actor.prototypeToken),
        _id: randomID(),
        actorId: actor._id,
        name: role.squares.length > 1 ? `${actor.name} ${index + 1}` : actor.name,
        x: column * scene.grid.size,
        y: row * scene.grid.size,
      });
    });
  }
  const combatants = scene.tokens.map(({ _id, actorId }: Data) => ({
    _id: randomID(),
    tokenId: _id,
    actorId,
    sceneId: scene._id,
  }));
  world.Scene.push(scene);
  world.Combat.push({ _id: randomID(), scene: scene._id, active: true, combatants });
  return scene;
}

export function practiceWorld(system: System, settings?: Data): Contents {
  const world: Contents = {
    ...emptyWorld(system.manifest, { "saga.game": "both", "saga.gameChosen": true, ...settings }),
    Scene: [],
    Actor: [],
    Combat: [],
  };
  stage(world, system, "Ambush on the road", AMBUSH).active = true;
  const speaker = { alias: "Practice table" };
  world.ChatMessage = [
    { _id: randomID(), author: world.User[0]._id, timestamp: Date.now(), speaker, content: FIRST_STEPS },
  ];
  return world;
}
