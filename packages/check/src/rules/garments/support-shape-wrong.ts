import type { MeshChunk } from '@v/formats';
import { heightsOver } from '@v/rig';
import type { Rule } from '../rule.js';
import { drawnChunks, MM, shareOf } from '../shapes.js';

/** In metres. */
const MOVED = 0.001;
const SUNKEN = 0.003;
const OUTWARD_SHARE = 0.85;
const SUNKEN_SHARE = 0.3;

/** How far each vertex that the key moves goes along its normal. */
function moves({ normals, garment }: MeshChunk): number[] {
  const along: number[] = [];
  for (let at = 0, offsets = garment?.offsets; offsets && at < offsets.length; at += 3) {
    const dot =
      offsets[at] * normals[at] +
      offsets[at + 1] * normals[at + 1] +
      offsets[at + 2] * normals[at + 2];
    if (Math.abs(dot) > MOVED) along.push(dot);
  }
  return along;
}

const squeezed = ({ positions, garment }: MeshChunk): Float32Array =>
  positions.map((value, at) => value + (garment?.offsets?.[at] ?? 0));

export const supportShapeWrong: Rule = {
  code: 'support-shape-wrong',
  severity: 'warning',
  summary:
    'The `GarmentSupport` key moves the garment outward or, given `--clipping` and a body, into the skin.',
  fix: 'Make the key again: shrink-wrap the garment onto the body, arms and head, 1 to 2 mm out.',
  *find({ meshes, fittings }) {
    for (const { path: file, mesh, looks } of meshes.filter((one) => one.looks.length > 0)) {
      const along = Float32Array.from(drawnChunks(mesh).flatMap(moves));
      if (shareOf(along, (move) => move > 0) < OUTWARD_SHARE) continue;
      yield {
        file,
        field: 'morphOffsets',
        looks,
        message:
          'Its GarmentSupport key moves it outward, as when the key and the basis are swapped.',
      };
    }
    for (const { looks, skin } of fittings) {
      for (const { path: file, mesh } of meshes.filter((one) => one.looks.includes(looks[0]))) {
        const chunks = drawnChunks(mesh).filter(({ garment }) => garment?.offsets?.some(Boolean));
        const sunken = (points: (chunk: MeshChunk) => Float32Array): number =>
          shareOf(
            heightsOver(skin, Float32Array.from(chunks.flatMap((chunk) => [...points(chunk)]))),
            (height) => height < -SUNKEN,
          );
        const share =
          chunks.length > 0 ? sunken(squeezed) - sunken(({ positions }) => positions) : 0;
        if (share < SUNKEN_SHARE) continue;
        const message = `Squeezed, ${Math.round(100 * share)}% of its vertices sink over ${SUNKEN * MM} mm into the skin.`;
        yield { file, field: 'morphOffsets', looks, message };
      }
    }
  },
};
