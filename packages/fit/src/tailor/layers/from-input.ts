import { VertexTransforms, jointCountOf, type PosedSkin } from '../../geometry/skinning.js';
import { gather, geometryFault, type Surface } from '../../geometry/surface.js';
import { isDrawn, type FitChunk, type FitLayer } from '../../layers.js';
import type { FitNote } from '../../notes.js';
import { bodyChunks, bodyDistanceOf } from '../../outfit/body.js';
import type { FitCache } from '../../outfit/cache.js';
import type { LayerMesh } from '../../outfit/layer-mesh.js';
import { bodyOf, type Body } from './body.js';
import { Cloth } from './cloth.js';
import { restMeshOf } from './rest-mesh.js';

/** The body layers as one collider. Undefined when they hold no triangle. */
export function bodyColliderOf(
  layers: readonly FitLayer[],
  cache: FitCache,
  notes: FitNote[],
): Body | undefined {
  const chunks = bodyChunks(layers, notes, cache);
  const field = bodyDistanceOf(chunks, cache);
  if (!field) return undefined;
  const owners = chunks.map((chunk) =>
    layers.find((own) => own.body && own.chunks.includes(chunk))!,
  );
  const transforms = transformsOf(field.surface, chunks, owners, cache, notes);
  return cache.get(['body', field, ...transforms, ...chunks.map(isDrawn)], () =>
    bodyOf(field, maskedOf(field.surface, chunks), transforms),
  );
}

/** Flags the vertices that no drawn chunk has. */
function maskedOf({ positions, vertexOf }: Surface, chunks: readonly FitChunk[]): Uint8Array {
  const masked = new Uint8Array(positions.length / 3).fill(1);
  for (const [index, welded] of vertexOf.entries()) {
    if (isDrawn(chunks[index])) for (let i = 0; i < welded.length; i++) masked[welded[i]] = 0;
  }
  return masked;
}

export function clothOf(
  { layer, surface, chunks }: LayerMesh,
  body: Body,
  cache: FitCache,
  notes: FitNote[],
): Cloth {
  const unshaped = chunks.map(unshapedOf);
  const transforms = transformsOf(
    surface,
    chunks,
    chunks.map(() => layer),
    cache,
    notes,
  );
  // A pose in which the body is unknown has no inside or outside.
  transforms.splice(body.poses.length - 1);
  const mesh = cache.get(['rest mesh', surface, ...unshaped, ...transforms], () =>
    restMeshOf(surface, gather(surface, unshaped), transforms),
  );
  return cache.get(['cloth', mesh, body], () => new Cloth(mesh, body));
}

function unshapedOf({ positions, unshaped, indices }: FitChunk): Float32Array {
  const usable =
    unshaped?.length === positions.length && !geometryFault({ positions: unshaped, indices });
  return usable ? unshaped : positions;
}

/** One for each pose that all the chunks' `owners` have; none if a chunk cannot be posed. */
function transformsOf(
  surface: Surface,
  chunks: readonly FitChunk[],
  owners: readonly FitLayer[],
  cache: FitCache,
  notes: FitNote[],
): VertexTransforms[] {
  const transforms: VertexTransforms[] = [];
  if (!owners.some(({ poses }) => poses?.length)) return transforms;
  const jointCounts = chunks.map(({ skin, positions }) =>
    skin ? jointCountOf(skin, positions.length / 3) : Infinity,
  );
  for (let pose = 0; owners.some(({ poses }) => poses?.[pose]); pose++) {
    const skins: PosedSkin[] = [];
    for (const [at, { skin }] of chunks.entries()) {
      const { name, poses } = owners[at];
      const matrices = poses?.[pose];
      if (
        skin &&
        matrices &&
        matrices.length >= 16 * jointCounts[at] &&
        matrices.every(Number.isFinite)
      ) {
        skins.push({ ...skin, matrices });
        continue;
      }
      const message = `${name} was not fitted in pose ${pose} or later: its skin weights or that pose's matrices are missing or do not match.`;
      notes.push({ code: 'unusable-pose', layer: name, pose, message });
      return transforms;
    }
    const key = skins.flatMap(({ joints, weights, matrices }) => [joints, weights, matrices]);
    transforms.push(
      cache.get(['pose', surface, ...key], () => new VertexTransforms(surface, skins)),
    );
  }
  return transforms;
}
