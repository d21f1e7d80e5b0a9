import { signedDistances } from '@v/fit/internal';
import { type MeshChunk, openGeometry } from '@v/formats';
import type { Game } from '@v/resolver';
import { GENDERS, ifReadable, unique } from '@v/resolver/internal';
import { isGamePath } from '../../game-facts.js';
import { longestVector, MM } from '../../geometry.js';
import type { OwnMesh } from '../../survey/own-meshes.js';
import { readReplaced } from '../../survey/replaced-file.js';
import type { Survey } from '../../survey/survey.js';
import { listed } from '../../words.js';
import type { Fault, Rule } from '../rule.js';

/** In metres. The game's own eyes lie 4 mm from their morph target. */
const SAME_SHAPE = 0.005;
/** In metres. No shape of a face or a body moves a vertex this far. */
const MAX_MOVE = 0.4;

/** The farthest that a chunk's vertices lie from another's surface, whatever their order. */
function gapBetween(chunk: MeshChunk, other: MeshChunk): number {
  if (chunk.positions.every((value, at) => Math.abs(value - other.positions[at]) < SAME_SHAPE / 2))
    return 0;
  const distances = signedDistances([other], chunk.positions) ?? new Float32Array();
  return distances.reduce((most, distance) => Math.max(most, Math.abs(distance)), 0);
}

/** How a morph target's own vertices differ from its base mesh's. Nothing when they agree. */
async function difference(game: Game, morphTarget: string): Promise<string | undefined> {
  const { mesh: basePath } = (await ifReadable(game.resources.geometry(morphTarget))) ?? {};
  if (!basePath) return undefined;
  const [own, base] = await Promise.all(
    [morphTarget, basePath].map(async (path) => (await ifReadable(game.loadMesh(path)))?.chunks),
  );
  if (!own?.length || !base?.length) return undefined;
  const counts = (chunks: readonly MeshChunk[]): string =>
    listed(chunks.map(({ positions }) => positions.length / 3));
  if (counts(own) !== counts(base))
    return `The chunks of ${morphTarget} have ${counts(own)} vertices, and those of its base mesh ${basePath} have ${counts(base)}.`;
  const gap = Math.max(...base.map((chunk, at) => gapBetween(chunk, own[at])));
  return gap > SAME_SHAPE
    ? `${basePath} lies up to ${Math.round(gap * MM)} mm from its morph target ${morphTarget}.`
    : undefined;
}

/** The morph targets of others that stand on a mesh which the mod replaces. V draws those, not the mesh. */
async function* leftBehind({ game, files, meshes, hasGame }: Survey): AsyncIterable<Fault> {
  const replaced = meshes.filter(({ path, file }) => file.kind === 'mesh' && isGamePath(path));
  if (!hasGame || replaced.length === 0) return;
  const plans = await Promise.all(GENDERS.map((gender) => game.plan({ gender })));
  const candidates = unique([
    ...replaced.map(({ path }) => path.replace(/\.mesh$/, '.morphtarget')),
    ...plans.flatMap(({ parts }) => parts.map(({ geometry }) => geometry)),
  ]);
  for (const path of candidates.filter((one) => !files.supplies(one))) {
    const { kind, mesh = '' } = (await ifReadable(game.resources.geometry(path))) ?? {};
    const found = kind === 'morphtarget' && files.supplies(mesh) && (await difference(game, path));
    if (!found) continue;
    yield {
      file: mesh,
      message: `${found} V is drawn from the morph target, so the edit does not show.`,
      fix: `Ship ${path} too, imported from the same model.`,
    };
  }
}

/** The shapes that the creator offers and a morph target lacks, though it or its original has that region. */
async function lostShapes(survey: Survey, { path, geometry, looks }: OwnMesh): Promise<string[]> {
  const replaced = await readReplaced(survey, path, openGeometry);
  const original = replaced?.kind === 'morphtarget' ? replaced.morphNames : [];
  const genders = unique(looks.map(({ state }) => state.gender));
  const gender = genders.length === 1 ? genders[0] : /_p?ma_/.test(path) ? 'male' : 'female';
  const options = await survey.game.listOptions({ gender });
  return options.flatMap(({ name: region, choices }) => {
    const offered = choices.flatMap(({ morph }) => morph ?? []);
    const hasRegion = geometry.morphNames.some((name) => name.endsWith(`_${region}`));
    const expected = offered.filter((name) =>
      original.length > 0 ? original.includes(name) : hasRegion,
    );
    return expected.filter((name) => !geometry.morphNames.includes(name));
  });
}

export const morphOutOfDate: Rule = {
  code: 'morph-out-of-date',
  severity: 'warning',
  summary:
    'A `.morphtarget` has other vertices than its base mesh, moves them implausibly far, or lacks shapes that the creator offers.',
  fix: 'Import the mesh, and then the morph target, from the same model.',
  async *find(survey) {
    yield* leftBehind(survey);
    for (const own of survey.meshes) {
      const { path: file, geometry, mesh, looks, isUsed } = own;
      if (geometry.kind !== 'morphtarget' || geometry.chunks.length === 0) continue;
      const found = await difference(survey.game, file);
      if (found) yield { file, field: 'baseMesh', looks, message: found };
      const place = { file, field: 'targets', looks };
      const dropped = mesh.notes?.find(({ code }) => code === 'morphs-dropped');
      const moves = mesh.chunks.some(({ morphs }) =>
        morphs.some(({ vertices }) => vertices.length),
      );
      if (dropped) yield { ...place, message: dropped.message };
      else if (geometry.morphNames.length > 0 && !moves)
        yield { ...place, message: 'None of its targets moves a vertex.' };
      const moved = longestVector(
        mesh.chunks.flatMap(({ morphs }) => morphs.map((one) => one.positions)),
      );
      if (!(moved <= MAX_MOVE)) {
        const how = Number.isFinite(moved)
          ? `by up to ${Math.round(moved * MM)} mm`
          : 'by amounts that are not numbers';
        const message = `Its targets move vertices ${how}, as when the shape keys are in another scale or vertex order.`;
        yield { ...place, message };
      }
      for (const name of survey.hasGame && isUsed ? await lostShapes(survey, own) : []) {
        const message = `It lacks the shape ${name}, so that choice in the creator does not move it.`;
        const fix = 'Keep every shape key, under its own name, and import the morph target again.';
        yield { ...place, name, cause: 'lost-shape', message, fix };
      }
    }
  },
};
