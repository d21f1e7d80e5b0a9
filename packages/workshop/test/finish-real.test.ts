import { fitSupport, transferWeights } from '@v/fit';
import { readGlb } from '@v/formats/glb';
import { decompress } from '@v/formats/kraken';
import { hasCorpus } from '@v/test-support/corpus';
import { hasScenes, REAL_BODY, realLayer } from '@v/test-support/fit-scenes';
import {
  finestMesh,
  pokeOf,
  rebaked,
  realBody,
  realBodyFiles,
  realGarmentFile,
  unskinnedGlb,
} from '@v/test-support/real-garments';
import { withFit } from '@v/test-support/shapes';
import {
  longClothes,
  nearestVertexWeights,
  poseJudge,
  stretches,
} from '@v/test-support/skin-weights';
import { addWeights } from '@v/workshop';
import { describe, expect, test } from 'vitest';
import { withWeights } from '../src/weights/skin-mesh.js';
import { skinnedBody } from '../src/weights/skinned-body.js';

const SHIRT = 't1_079_pma_tshirt__casual';
const JACKET = 't2_084_pma__short_sleeves';
const VEST = 't2_109_pma_jacket__puffy_vest';
const only = ({ files }) => [...files.values()][0];

// One of each kind. The benchmark puts every garment before the independent judge.
describe.skipIf(!hasCorpus)("the game's garments", () => {
  test("a jacket's new key lies near the game's own, and its cloth has not moved", async () => {
    const [game, ours] = (await rebaked(JACKET)).map(({ chunks }) => chunks);
    const distances = game.flatMap(({ garment, positions }, chunk) => {
      expect(
        Buffer.compare(Buffer.from(ours[chunk].positions.buffer), Buffer.from(positions.buffer)),
      ).toBe(0);
      const gaps = garment.offsets.map((offset, at) => offset - ours[chunk].garment.offsets[at]);
      return Array.from({ length: gaps.length / 3 }, (_, at) =>
        Math.hypot(...gaps.subarray(3 * at, 3 * at + 3)),
      );
    });
    expect(Float32Array.from(distances).sort()[distances.length >> 1]).toBeLessThan(0.008);
  }, 30_000);

  test("a shirt's new key tucks it under a jacket", async () => {
    const [, { chunks }] = await rebaked(SHIRT);
    const [shirt, ...others] = await Promise.all([SHIRT, JACKET, ...REAL_BODY].map(realLayer));
    const layers = [{ ...shirt, chunks }, ...others];
    const poke = (outfit) => pokeOf(outfit, SHIRT);
    expect(poke(withFit(layers, fitSupport(layers, { removeHidden: false })))).toBeLessThan(
      0.1 * poke(layers),
    );
  }, 30_000);

  test("a shirt with new weights bends as well as with the game's", async () => {
    const file = realGarmentFile(SHIRT);
    const game = finestMesh(file[1]);
    const input = await unskinnedGlb(SHIRT, game);
    const ours = await readGlb(only(await addWeights({ input, on: realBody(), decompress })));
    const judge = await poseJudge([...realBodyFiles(), file]);
    const [[theirs], [own]] = [game, ours].map((mesh) => judge(mesh, ['arms_up']));
    expect(own.poke).toBeLessThan(1.2 * theirs.poke);
    expect(own.stretch).toBeLessThan(1.2 * theirs.stretch);
    expect(ours.jointNames.filter((name) => name.includes('_J_'))).toEqual([]);
  }, 30_000);

  test("a thick vest's armhole gives way to a swinging arm, and does not tear", async () => {
    const file = realGarmentFile(VEST);
    const vest = finestMesh(file[1]);
    const body = skinnedBody({ meshes: realBodyFiles().map(([, bytes]) => finestMesh(bytes)) });
    const judge = await poseJudge([...realBodyFiles(), file]);
    const [[own], [peer]] = [withWeights(vest, body).mesh, nearestVertexWeights(vest, body)].map(
      (mesh) => judge(mesh, ['stride']),
    );
    expect(own.poke).toBeLessThan(peer.poke);
    expect(own.stretch).toBeLessThan(peer.stretch / 2);
  }, 30_000);
});

test.skipIf(!hasScenes)('a skirt and a coat do not tear in a stride', async () => {
  const { body, garments, stride } = await longClothes();
  for (const chunk of Object.values(garments)) {
    const [skin] = transferWeights([chunk], [body]);
    expect(stretches([{ ...chunk, skin }], stride).at(-1)).toBeLessThan(2);
  }
});
