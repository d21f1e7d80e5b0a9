import { createBodyShape } from '@v/fit';
import type { Mesh, MeshChunk } from '@v/formats';
import { inFinestLevel } from '@v/formats/internal';
import type { FigureAssets } from '../figure/assets.js';
import type { Figure, FigureChunk, FigurePart } from '../figure/figure.js';
import { followShape, withDefaultShape } from '../shaping/morphs.js';

type Vertices = Pick<MeshChunk, 'positions' | 'normals' | 'tangents'>;

/** The stored chunk with a figure's vertices, less the shape keys that its file turns on again. */
function withVertices(stored: MeshChunk, { positions, normals, tangents }: Vertices): MeshChunk {
  const shaped = withDefaultShape(stored);
  const unshaped = (values: Float32Array, name: 'positions' | 'normals'): Float32Array =>
    shaped === stored
      ? values
      : values.map((value, i) => stored[name][i] + (value - shaped[name][i]));
  return {
    ...stored,
    positions: unshaped(positions, 'positions'),
    normals: unshaped(normals, 'normals'),
    tangents,
  };
}

/** A squeezed vertex has gone part of the way along its support offset, so less of that is left. */
function withRemainingOffsets(squeezed: MeshChunk, stored: MeshChunk): MeshChunk {
  const offsets = stored.garment?.offsets?.map(
    (offset, i) => offset - (squeezed.positions[i] - stored.positions[i]),
  );
  return offsets ? { ...squeezed, garment: { ...stored.garment, offsets } } : squeezed;
}

/** The coarser levels of detail, moved as the finest was. */
function coarserLevels({ chunks }: Mesh, drawn: readonly FigureChunk[]): Map<MeshChunk, MeshChunk> {
  const coarser = chunks.filter((chunk) => !inFinestLevel(chunk));
  if (coarser.length === 0) return new Map();
  const change = createBodyShape(
    drawn.map(({ source, positions }) => ({ ...withDefaultShape(source), shaped: positions })),
  );
  const moved = followShape(coarser.map(withDefaultShape), change);
  return new Map(coarser.map((chunk, at) => [chunk, moved[at]]));
}

function storedMesh(mesh: Mesh, part: FigurePart): Mesh {
  if (!part.followsBody && !part.fit?.movedVertices) return mesh;
  const coarser = coarserLevels(mesh, part.chunks);
  const chunks = mesh.chunks.map((stored, index) => {
    const moved = part.chunks.find((chunk) => chunk.index === index) ?? coarser.get(stored);
    let chunk = moved ? withVertices(stored, moved) : stored;
    if (part.fit?.mode === 'support') chunk = withRemainingOffsets(chunk, stored);
    return part.followsBody ? { ...chunk, hasBodyShape: true } : chunk;
  });
  return { ...mesh, chunks };
}

/**
 * The way back from a figure of loose files: each mesh as its file should now hold it, by part id.
 * It keeps every triangle, joint, shape key and level of detail. A mesh that nothing moved is the
 * very one that was loaded.
 */
export function storedMeshes(
  figure: Pick<Figure, 'parts'>,
  assets: Pick<FigureAssets, 'parts'>,
): Map<string, Mesh> {
  return new Map(
    Array.from(assets.parts, ([id, { mesh }]) => {
      const part = figure.parts.find((one) => one.id === id);
      return [id, part ? storedMesh(mesh, part) : mesh];
    }),
  );
}
