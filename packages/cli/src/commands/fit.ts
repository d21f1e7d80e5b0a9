import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { type Note, orderLayers, type Part } from '@v/body-plan';
import { tenths } from '@v/body-plan/internal';
import { movesOf } from '@v/fit/internal';
import type { Mesh } from '@v/formats';
import { editGlb } from '@v/formats/glb';
import { type Loaded, planAndLoad } from '@v/resolver';
import { buildFigure, createPoser, type Figure, storedMeshes } from '@v/rig';
import { hasSoundSupport, supportKeptNote, withSupport } from '@v/workshop/internal';
import type { InstallFlags } from '../choose-v/flags.js';
import { openInstall } from '../choose-v/open-v.js';
import { describeFailure, UsageError } from '../failure.js';
import { readInput } from '../files/input.js';
import { folderOutput } from '../files/output.js';
import { count, noteSection, section, table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';
import { figureOptions, type TailorFlags } from './figure-flags.js';

interface FitFlags extends TailorFlags, InstallFlags {
  /** A clip, or `all`. */
  readonly pose?: string;
  readonly output: string;
  readonly repeat: number;
  readonly bakeSupport?: boolean;
  readonly json?: boolean;
}

const GLB = /\.glb$/i;

/** A folder's GLBs and its `tags.json`, by name. */
async function readScene(dir: string): Promise<Map<string, Uint8Array>> {
  const entries = await readdir(dir).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(
      error.code === 'ENOTDIR'
        ? `${dir}: it is a file; name the folder that holds the GLBs`
        : describeFailure(error, dir),
    );
  });
  // macOS leaves a `._name` beside each file on other systems' disks.
  const names = entries.filter((name) => /^[^.].*\.glb$|^tags\.json$/i.test(name)).sort();
  if (!names.some((name) => GLB.test(name))) throw new UsageError(`${dir}: it holds no .glb file`);
  return new Map(
    await Promise.all(names.map(async (name) => [name, await readInput(join(dir, name))] as const)),
  );
}

/** `paths` are parallel to the plan's parts. */
function checkScene(dir: string, paths: readonly string[], { plan, assets }: Loaded): void {
  const chunksOf = ({ id }: Part): Mesh['chunks'] => assets.parts.get(id)?.mesh.chunks ?? [];
  plan.parts.forEach((part, index) => {
    for (const { positions } of chunksOf(part)) {
      const at = positions.findIndex((value) => !Number.isFinite(value));
      if (at >= 0)
        throw new UsageError(
          `${paths[index]}: vertex ${Math.floor(at / 3)} is not at a finite position`,
        );
    }
  });
  const isBody = (part: Part): boolean =>
    part.layer === 'body' && chunksOf(part).some(({ indices }) => indices.length > 0);
  if (!plan.parts.some(isBody)) {
    throw new UsageError(
      `${dir}: there is no body to fit to. Add a GLB of one whose prefix ends in 0, such as t0_body.glb`,
    );
  }
}

function solve(
  { plan, assets }: Loaded,
  flags: FitFlags,
): { figure: Figure; meshes: Map<string, Mesh>; solveMs: number } {
  const pose = flags.pose === 'all' ? undefined : flags.pose;
  const options = figureOptions({ ...flags, fit: 'tailor', pose });
  let solveMs = Infinity;
  for (let run = 1; ; run++) {
    const start = performance.now();
    const figure = buildFigure(plan, assets, options);
    const meshes = storedMeshes(figure, assets);
    solveMs = Math.min(solveMs, performance.now() - start);
    if (run < flags.repeat) continue;
    // An unknown clip ends the command here, with the names of those that exist.
    if (pose !== undefined) createPoser(figure).pose(pose);
    return { figure, meshes, solveMs: tenths(solveMs) };
  }
}

/** An author's own key is better than any that can be baked. */
function supported(mesh: Mesh, { id, component }: Part, figure: Figure, notes: Note[]): Mesh {
  if (hasSoundSupport(mesh)) {
    notes.push({ ...supportKeptNote(component), part: id });
    return mesh;
  }
  const body = figure.parts.flatMap(({ planned, chunks }) =>
    planned.layer === 'body' ? chunks : [],
  );
  return withSupport(
    mesh,
    body.map(({ source, positions }) => ({ ...source, positions })),
  );
}

export async function fit(dir: string, flags: FitFlags): Promise<void> {
  const { output } = flags;
  const scene = await readScene(dir);
  const write = await folderOutput(output, 'fit', { ...flags, files: [dir], isShallow: true });
  const files = Array.from(scene, ([name, bytes]) => [join(dir, name), bytes] as const);
  const game = flags.pose === undefined ? undefined : await openInstall(flags);
  const loaded = await planAndLoad({ game, files }, { posable: game !== undefined });
  const glbs = [...scene].filter(([name]) => GLB.test(name));
  checkScene(
    dir,
    glbs.map(([name]) => join(dir, name)),
    loaded,
  );
  const { figure, meshes, solveMs } = await withProgress(async (report) => {
    report('Tailoring');
    return solve(loaded, flags);
  });

  const notes = [...figure.notes];
  const results = [];
  for (const [index, part] of loaded.plan.parts.entries()) {
    const [name, bytes] = glbs[index];
    const [before, fitted] = [loaded.assets.parts.get(part.id)!.mesh, meshes.get(part.id)!];
    const isTailored =
      part.layer === 'garment' && figure.parts.some(({ id, fit }) => id === part.id && fit);
    results.push({ ...part, isTailored, ...movesOf(before, fitted) });
    if (!isTailored && fitted === before) continue;
    const mesh = isTailored && flags.bakeSupport ? supported(fitted, part, figure, notes) : fitted;
    const edited = await editGlb(bytes, () => mesh, { file: join(dir, name) });
    scene.set(name, edited.bytes);
    notes.push(...edited.notes.map((note) => ({ ...note, part: part.id, file: name })));
  }
  await write(scene);

  const ordered = orderLayers(results);
  const layers = ordered.map(({ component: name, score, layer, movedVertices, maxMoveMm }) => ({
    name,
    score,
    body: layer === 'body',
    movedVertices,
    maxMoveMm,
  }));
  const rows = ordered.map(
    ({ component, score, layer, section: role, isTailored, movedVertices, maxMoveMm }) => {
      const moved = `${movedVertices.toLocaleString('en')} vertices moved, by up to ${maxMoveMm} mm`;
      const kind = layer === 'body' ? 'body' : role === 'item' ? 'not on the body' : 'not clothing';
      return [component, score, isTailored || movedVertices > 0 ? moved : `${kind}, unchanged`];
    },
  );
  printResult(flags, { solveMs, output, layers, notes }, () => [
    `Wrote ${count(layers.length, 'component')} to ${output}, solved in ${solveMs} ms`,
    ...section('Innermost first', table(rows)),
    ...noteSection(notes),
  ]);
}
