import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { measureClipping } from '@v/fit';
import { readMesh } from '@v/formats';
import { readGlb } from '@v/formats/glb';
import { decompress } from '@v/formats/kraken';
import { mat4 } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { corpusFile, hasCorpus, testData } from '@v/test-support/corpus';
import { mannequin } from '../src/index.js';
import { helperJoints } from '../src/animation/rigs.js';
import { mainJoints } from '../src/mannequin/joints.js';

const SQUARE_CM = 1e-4;

/** A file of the refit corpus by its path, or one of the corpus by a pattern. */
function open(file) {
  const path = typeof file === 'string' ? join(testData, 'corpus-refit', file) : corpusFile(file);
  return (path.endsWith('.glb') ? readGlb : readMesh)(readFileSync(path), { decompress });
}

const SUIT = 'garments/t0_005_pwa_body__t_bug.mesh';

/** The skin that shows through a garment, in cm². */
function showing(skin, garment) {
  const chunks = garment.chunks.filter((chunk) => chunk.lodMask & 1 && chunk.renderInScene);
  const layers = [
    { name: 'skin', score: -1970, body: true, chunks: skin },
    { name: 'garment', score: 120, body: false, chunks },
  ];
  const { pairs } = measureClipping(layers, { sampleArea: SQUARE_CM / 2 });
  return (pairs[0]?.visibleArea ?? 0) / SQUARE_CM;
}

describe.skipIf(!hasCorpus)('real clothes on the mannequins', () => {
  it.each([
    ['female', SUIT],
    ['female', /Jacket\/source\/archive\/output\/meshes\/b4_streetpunkjacket_base_body\.mesh$/],
    ['female', /t2_140_pwa_jacket__leather\.glb$/],
    ['male', /t1_079_pma_tshirt__casual\.mesh$/],
    ['male', /t1_001_pma_tshirt__reed\.mesh$/],
    ['male', /t2_091_pma_jacket__racing\.mesh$/],
    ['male', /t2_152_pma_jacket__hoodie\.mesh$/],
    ['male', /t2_084_pma__short_sleeves\.mesh$/],
    ['male', /t2_109_pma_jacket__puffy_vest\.mesh$/],
    ['male', /t1_shirt_militech\.mesh$/],
    ['male', /t2_tech_gear_m\.mesh$/],
    ['male', /s1_026_pma_boot__heavy\.mesh$/],
  ])('%s: %s shows at most 2 cm² more skin than on the real body', async (gender, file) => {
    const [garment, real] = await Promise.all([open(file), open(`bodies/${gender}.glb`)]);
    // As in the game, the neck is the head's, and the real bodies come without one.
    const { body, arms } = mannequin(gender);
    const skin = [body, ...arms].flatMap((part) => part.mesh().chunks);
    expect(showing(skin, garment) - showing(real.chunks, garment)).toBeLessThanOrEqual(2);
  });

  it.each([
    ['female', 'bodies/t0_000_pwa_base__full.mesh'],
    ['female', SUIT],
    ['male', /t0_000_pma_base__full\.mesh$/],
    ['male', /a0_000_pma_base_hq__r\.mesh$/],
  ])('%s: the joints stand where %s is bound to them', async (gender, file) => {
    const { jointNames, inverseBindMatrices } = await open(file);
    const gaps = [...mainJoints(gender), ...helperJoints(gender)].flatMap(({ name, position }) => {
      const first = jointNames.indexOf(name) * 16;
      if (first < 0) return [];
      const bind = mat4.invert([], inverseBindMatrices.subarray(first, first + 16));
      return { name, gap: Math.hypot(...position.map((value, axis) => value - bind[12 + axis])) };
    });
    expect(gaps.length).toBeGreaterThan(10);
    expect(gaps.filter(({ gap }) => gap > 0.003)).toEqual([]);
  });
});
