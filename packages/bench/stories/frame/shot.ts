import type { MorphDiagnosis, Part, Plan } from '@v/body-plan';
import type { Assets, Explanation, Note } from '@v/resolver';
import {
  createFigureBuilder,
  measureFigure,
  type Figure,
  type FigurePart,
  type PoserOptions,
} from '@v/rig';
import { connectWorker, sampleClient } from '../../src/client/connect-worker.js';
import type { EngineClient } from '../../src/client/engine-client.js';
import type { Clipping, Dressed, DroppedFile, Engine, Look } from '../../src/engine/api.js';

export interface Loaded {
  readonly plan: Plan;
  readonly assets: Assets;
}

/** A change to what was loaded, in place of an edit to the files. */
export interface Edit {
  /** The same change, for the snippet. It assigns to `plan` or `assets`. */
  readonly code: string;
  apply(loaded: Loaded): Partial<Loaded>;
}

/** Mod folders, mounted over the sample. */
export interface Mod {
  /** The same for the same files. */
  readonly key: string;
  /** By path, which starts with the mod's name. */
  files(): Promise<DroppedFile[]>;
  /** The same, for the snippet. It declares `mods`. */
  readonly code: string;
}

/** One mod, from its files by path from the game's folder. `code` declares `files`. */
export const myMod = (files: () => Promise<DroppedFile[]>, code: string): Mod => ({
  key: code,
  files: async () => (await files()).map(([path, bytes]) => [`My mod/${path}`, bytes]),
  code: `${code}\nconst mods = [memoryFolder('My mod', files)];`,
});

export interface Pose extends Pick<PoserOptions, 'helpers'> {
  readonly clip: string;
  readonly seconds: number;
  readonly playing?: boolean;
}

/** One picture of a story. */
export interface Shot {
  readonly caption: string;
  readonly look: Look;
  readonly edit?: Edit;
  readonly mod?: Mod;
  /** The bind pose when absent. */
  readonly pose?: Pose;
  /** Items whose clothes take part in the fit and are then left undrawn, to show what lies under. */
  readonly unseen?: readonly string[];
  /** `moved` paints how far the fit moved each vertex; `clipping` paints what pokes through. */
  readonly paint?: 'materials' | 'layers' | 'moved' | 'clipping';
  readonly textureBudget?: number;
  /** Measures the clipping, whatever is painted. */
  readonly measure?: boolean;
  /** A record, option or depot path to explain. */
  readonly trace?: string;
}

/** What the packages made of a shot. */
export interface Taken extends Dressed {
  readonly shot: Shot;
  readonly plan: Plan;
  readonly clipping?: Clipping;
  readonly trace?: Explanation;
}

const builder = createFigureBuilder();
/** The sessions of the mods that were last used, oldest first. */
const modded = new Map<string, EngineClient>();
const MODS_KEPT = 3;

async function engineWith(mod: Mod | undefined): Promise<Engine> {
  if (!mod) return sampleClient().engine;
  let client = modded.get(mod.key);
  if (!client) {
    const files = await mod.files();
    client = connectWorker();
    await client.engine.add(files);
  }
  modded.delete(mod.key);
  modded.set(mod.key, client);
  for (const [key, old] of [...modded].slice(0, -MODS_KEPT)) {
    old.close();
    modded.delete(key);
  }
  return client.engine;
}

async function dressEdited(engine: Engine, look: Look, edit: Edit): Promise<Dressed> {
  const loaded = await engine.load(look);
  const { plan, assets } = { ...loaded, ...edit.apply(loaded) };
  const figure = builder.build(plan, assets, look);
  return { figure, notes: figure.notes };
}

/** Plans, loads and fits a shot on the sample. */
export async function take(shot: Shot): Promise<Taken> {
  const { look, edit, trace } = shot;
  const engine = await engineWith(shot.mod);
  const dressed = await (edit ? dressEdited(engine, look, edit) : engine.dress(look));
  const measured = shot.measure || shot.paint === 'clipping';
  return {
    ...dressed,
    shot,
    plan: dressed.figure.plan,
    clipping: measured
      ? await (edit ? measureFigure(dressed.figure) : engine.measure(look, shot.pose))
      : undefined,
    trace: trace ? await engine.explain(look, trace) : undefined,
  };
}

/** The first planned part of an item or a creator option. */
export function partOf({ plan }: { plan: Plan }, owner: string): Part {
  const part = [...plan.parts, ...plan.standby].find((one) => one.owner === owner);
  if (!part) throw new Error(`${owner} has no part in this plan`);
  return part;
}

/** The same part as it was built, if it draws. */
export const builtPart = (
  { figure }: { figure: Pick<Figure, 'parts'> },
  owner: string,
): FigurePart | undefined => figure.parts.find(({ planned }) => planned.owner === owner);

/** For each chunk, how far each vertex lies from where its file has it, in metres. */
export function movesOf(part: FigurePart): Float32Array[] {
  return part.chunks.map(({ positions, source }) =>
    new Float32Array(positions.length / 3).map((_, vertex) => {
      const along = (axis: number): number =>
        positions[3 * vertex + axis] - source.positions[3 * vertex + axis];
      return Math.hypot(along(0), along(1), along(2));
    }),
  );
}

/** The longest move of an owner's part, in metres. */
export function longestMove(taken: Taken, owner: string): number {
  const part = builtPart(taken, owner);
  const moves = part ? movesOf(part).flatMap((chunk) => [...chunk]) : [];
  return moves.reduce((most, move) => Math.max(most, move), 0);
}

export const codesOf = (notes: readonly Pick<Note | MorphDiagnosis, 'code'>[]): string[] =>
  notes.map(({ code }) => code);

/** The joints that some vertex of a part is weighted to. */
export function jointsUsed({ chunks, binding }: FigurePart): number[] {
  const used = new Set<number>();
  for (const { skin } of chunks) {
    skin.joints.forEach((joint, at) => skin.weights[at] > 0 && used.add(binding.joints[joint]));
  }
  return [...used];
}
