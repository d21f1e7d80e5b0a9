import type { Note } from '@v/body-plan';
import { visibleParts, type Figure, type FigureChunk, type FigurePart } from '@v/rig';
import type { Loss } from '../notes.js';
import {
  describePart,
  findCoverFault,
  lossNote,
  type DescribedPart,
} from '../object/describe-part.js';
import { listMaps, type Surface } from '../surface/surface.js';
import { bakeSurface, type BakedMaterial } from './bake-surface.js';
import { Images } from './map-reader.js';

/** One material of one part, with the chunks that draw with it. */
export interface BakedGroup {
  readonly name: string;
  readonly surface: Surface;
  readonly material: BakedMaterial;
  /** `uvs` are what the baked maps are read with. They are the chunk's own unless it tiles. */
  readonly chunks: readonly { readonly chunk: FigureChunk; readonly uvs: Float32Array }[];
}

export interface BakedPart {
  readonly part: FigurePart;
  readonly groups: readonly BakedGroup[];
}

/** Tiling and a decal's placement go into the UVs, where they cost no resolution. */
function placeUvs(surface: Surface, chunk: FigureChunk): Float32Array {
  const uvs = chunk.uvs ?? new Float32Array((chunk.positions.length / 3) * 2);
  const tile = surface.kind === 'standard' ? surface.tile : 1;
  const rows =
    surface.kind === 'decal'
      ? [surface.uvRowU, surface.uvRowV]
      : [
          [tile, 0, 0],
          [0, tile, 0],
        ];
  if (rows.flat().every((value, at) => value === (at % 4 === 0 ? 1 : 0))) return uvs;
  return uvs.map((_, at) => {
    const row = rows[at & 1];
    return row[0] * uvs[at & ~1] + row[1] * uvs[at | 1] + row[2];
  });
}

function bakePart({ part, chunks }: DescribedPart, textureSize: number, images: Images): BakedPart {
  const drawn = chunks.filter(({ chunk }) => chunk.indices.length > 0);
  const ids = drawn.map(({ chunk }) => JSON.stringify(chunk.material));
  const groups = [...new Set(ids)].map((id): BakedGroup => {
    const members = drawn.filter((_, at) => ids[at] === id);
    const [{ surface, chunk: first }] = members;
    const placed = members.map(({ chunk }) => ({ chunk, uvs: placeUvs(surface, chunk) }));
    const triangles = placed.map(({ chunk, uvs }) => ({ uvs, indices: chunk.indices }));
    const name = `${part.planned.component} ${first.material.name}`;
    return {
      name,
      surface,
      chunks: placed,
      material: bakeSurface(surface, triangles, textureSize, images),
    };
  });
  return { part, groups };
}

const brokenMapOf = ({ chunks }: DescribedPart, images: Images): string | undefined =>
  chunks
    .flatMap(({ surface }) => listMaps(surface))
    .map(({ source }) => source?.path)
    .find((path) => path !== undefined && images.broken.has(path));

/** Alpha from which a texel hides what is under it. */
const HIDING_ALPHA = 0.9;

function hidesAnything({ material: { alphaMode, alphaCutoff, baseColor } }: BakedGroup): boolean {
  const least = alphaMode === 'MASK' ? alphaCutoff : alphaMode === 'BLEND' ? HIDING_ALPHA : 0;
  const { image, factor } = baseColor;
  return image
    ? image.data.some((byte, at) => at % 4 === 3 && byte >= 255 * least)
    : factor[3] >= least;
}

/** A cover with no triangles left lies over skin that has none either. */
const findBakedFault = ({ groups }: BakedPart): Loss | undefined =>
  groups.length === 0 || groups.some(hidesAnything)
    ? undefined
    : { cause: 'see-through', reason: 'its texture is see-through all over' };

/**
 * Bakes the parts that may be shown, one at a time. Covers go first, because whether they survive
 * decides which skin is baked at all.
 */
export function* bakeParts(
  figure: Figure,
  textureSize: number,
  notes: Note[],
): Generator<BakedPart> {
  const bake = (
    part: FigurePart,
  ): { baked: BakedPart; described: DescribedPart; broken?: string } => {
    const images = new Images();
    const described = describePart(part, figure.resources);
    const baked = bakePart(described, textureSize, images);
    return { baked, described, broken: brokenMapOf(described, images) };
  };

  const covers = new Map<string, ReturnType<typeof bake>>();
  const lost: string[] = [];
  for (const part of figure.parts.filter(({ planned }) => planned.censor === 'cover')) {
    const result = bake(part);
    const fault: Loss | undefined = result.broken
      ? { cause: 'texture-undecodable', reason: `${result.broken} did not decode` }
      : (findCoverFault(result.described) ?? findBakedFault(result.baked));
    covers.set(part.id, result);
    if (!fault) continue;
    lost.push(part.id);
    notes.push(lossNote(part.planned, fault));
  }

  const visible = visibleParts(figure, lost);
  notes.push(...visible.notes);
  for (const part of visible.parts) {
    const { baked, described, broken } = covers.get(part.id) ?? bake(part);
    notes.push(...described.notes);
    if (broken) {
      const message = `${part.planned.component} has a neutral stand-in for ${broken}, which did not decode.`;
      notes.push({
        code: 'material-stand-in',
        message,
        part: part.id,
        file: broken,
        files: [broken],
      });
    }
    yield baked;
  }
}
