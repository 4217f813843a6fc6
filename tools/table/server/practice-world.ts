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
  /** Named as on a chessboard, with a1 at the top left. */
  squares: string[];
}

const AMBUSH: Role[] = [
  { pack: "characters", name: "Ada", player: "Ada", squares: ["f4"] },
  { pack: "characters", name: "Bram", player: "Bram", squares: ["f6"] },
  { pack: "characters", name: "Cyr", player: "Cyr", squares: ["d3"] },
  { pack: "characters", name: "Dara", player: "Dara", squares: ["c6"] },
  { pack: "creatures", name: "Bandit", squares: ["g4", "g6", "i7"] },
  { pack: "creatures", name: "Bandit chief", squares: ["j5"] },
];

const GATE: Role[] = [
  { pack: "pool-characters", name: "Wren", player: "Ada", squares: ["f4"] },
  { pack: "pool-characters", name: "Sir Osric", player: "Bram", squares: ["f6"] },
  { pack: "pool-characters", name: "Maelis", player: "Cyr", squares: ["d3"] },
  { pack: "pool-characters", name: "Detective Okoro", player: "Dara", squares: ["c6"] },
  { pack: "pool-foes", name: "Town guard", squares: ["g4", "g6"] },
  { pack: "pool-foes", name: "Cave troll", squares: ["j5"] },
];

const FIRST_STEPS = [
  `<p><strong>Bandits block the road.</strong> As the GM, click the <strong>Combat</strong> tab, then
  <strong>Roll initiative</strong>.</p>
  <p>To strike, point at a foe and press <kbd>T</kbd>, then click the fist beside your fighter in that tab. To give
  bandits an opponent, select them and target a hero. Double-click a token for its sheet.</p>`,
  `<p><strong>For the dice-pool game,</strong> the GM opens the <strong>Scenes</strong> tab, right-clicks
  <em>Trouble at the gate</em> and shows it to everyone. Target a guard, double-click Wren and click the Dagger pool.</p>`,
];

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

function stage(world: Contents, system: System, name: string, cast: Role[]): Data {
  const scene: Data = { ...newScene(name, system.manifest), width: 1200, height: 900 };
  for (const role of cast) {
    const actor = importActor(system, world.User, role);
    world.Actor.push(actor);
    // The scene is in the same data format as its cast.
    scene.flags = deepClone(actor.flags);
    role.squares.forEach((square, index) => {
      scene.tokens.push({
        ...deepClone(actor.prototypeToken),
        _id: randomID(),
        actorId: actor._id,
        displayName: CONST.TOKEN_DISPLAY_MODES.ALWAYS,
        name: role.squares.length > 1 ? `${actor.name} ${index + 1}` : actor.name,
        x: (square.charCodeAt(0) - "a".charCodeAt(0)) * scene.grid.size,
        y: (Number(square.slice(1)) - 1) * scene.grid.size,
      });
    });
  }
  world.Scene.push(scene);
  return scene;
}

function encounterIn({ _id: sceneId, tokens }: Data): Data {
  const combatants = tokens.map(({ _id, actorId }: Data) => ({ _id: randomID(), tokenId: _id, actorId, sceneId }));
  return { _id: randomID(), scene: sceneId, active: true, combatants };
}

export function practiceWorld(system: System, settings?: Data): Contents {
  const world: Contents = {
    ...emptyWorld(system.manifest, { "saga.game": "both", "saga.gameChosen": true, ...settings }),
    Scene: [],
    Actor: [],
  };
  stage(world, system, "Ambush on the road", AMBUSH).active = true;
  stage(world, system, "Trouble at the gate", GATE);
  world.Combat = world.Scene.map(encounterIn);
  const heading = { author: world.User[0]._id, timestamp: Date.now(), speaker: { alias: "Practice table" } };
  world.ChatMessage = FIRST_STEPS.map((content) => ({ _id: randomID(), ...heading, content }));
  return world;
}
