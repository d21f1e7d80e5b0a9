import { decompress } from '@v/formats/kraken';
import { writeGlb } from '@v/formats/glb';
import { mountGame, planAndLoad } from '@v/resolver';
import { buildFigure, storedMeshes } from '@v/rig';
import { misplacementOn } from '@v/rig/internal';
import { sampleInstall, sampleItem } from '@v/sample';
import { corpusFiles, hasCorpus } from '@v/test-support/corpus';
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { describe, expect, it } from 'vitest';

const game = await mountGame(sampleInstall());

/** The sample's body and jacket. */
async function meshesOf(gender) {
  const request = { gender, wear: [sampleItem('Jacket')] };
  const { plan, assets } = await planAndLoad({ game, request });
  const meshOf = (prefix) => {
    const { mesh } = assets.parts.get(
      plan.parts.find(({ component }) => component.startsWith(prefix)).id,
    );
    return { ...mesh, chunks: mesh.chunks.map((chunk) => ({ ...chunk, morphs: [] })) };
  };
  return { body: meshOf('t0_'), jacket: meshOf('t2_') };
}
const [female, male] = [await meshesOf('female'), await meshesOf('male')];
const filesOf = (meshes) =>
  Promise.all(
    Object.entries(meshes).map(async ([name, mesh]) => [
      `${name}.glb`,
      await writeGlb([{ name, mesh }]),
    ]),
  );
const codes = ({ notes }) => notes.map(({ code }) => code);

describe('whose meshes they are', () => {
  it('follows their binds to the masculine skeleton', async () => {
    const files = await filesOf({ t0_body: male.body, t2_jacket: male.jacket });
    const alone = await planAndLoad({ game, files }, { posable: true });
    const masculine = await planAndLoad({ game, request: { gender: 'male' } });
    expect(alone.assets.animation.rig).toEqual(masculine.assets.animation.rig);
    expect([alone.plan.gender, codes(alone.assets)]).toEqual(['male', []]);
    expect((await planAndLoad({ game, request: {}, files: [files[1]] })).plan.gender).toBe('male');
  });

  it('notes a garment that is worn on the other body', async () => {
    const files = await filesOf({ t0_body: female.body, t2_jacket: male.jacket });
    for (const subject of [{ files }, { game, request: { gender: 'female' }, files: [files[1]] }]) {
      const { plan, assets } = await planAndLoad(subject);
      expect(buildFigure(plan, assets, { fit: 'off' }).notes).toMatchObject([
        { code: 'other-body', gender: 'male' },
      ]);
    }
  });
});

const turned = (mesh, turn) => ({
  ...mesh,
  chunks: mesh.chunks.map((chunk) => {
    const positions = chunk.positions.slice();
    for (let at = 0; at < positions.length; at += 3)
      positions.set(turn(...positions.subarray(at, at + 3)), at);
    return { ...chunk, positions };
  }),
});
const SLIPS = [
  ['too-large', (x, y, z) => [100 * x, 100 * y, 100 * z]],
  ['too-small', (x, y, z) => [x / 100, y / 100, z / 100]],
  ['z-up', (x, y, z) => [x, -z, y]],
  ['backwards', (x, y, z) => [-x, -y, z]],
];

it.each(SLIPS)('leaves a garment that is %s out of the fit, with a note', async (cause, turn) => {
  const files = await filesOf({ t0_body: female.body, t2_jacket: turned(female.jacket, turn) });
  const { plan, assets } = await planAndLoad({ files });
  const figure = buildFigure(plan, assets, { fit: 'tailor' });
  expect(figure.notes).toMatchObject([{ code: 'garment-misplaced', cause }]);
  for (const [id, mesh] of storedMeshes(figure, assets))
    expect(mesh).toBe(assets.parts.get(id).mesh);
});

it.skipIf(!hasCorpus)('tells real garments that are turned from those that are not', async () => {
  const paths = [
    corpusFiles(/t0_000_pma_base__full\.mesh$/)[0],
    ...corpusFiles(/[\\/](t1|t2|s1)_\d+_pma_[^\\/]*\.mesh$/),
  ];
  const files = paths.map((path) => [basename(path), readFileSync(path)]);
  const { assets } = await planAndLoad({ files }, { decompress });
  const [body, ...garments] = Array.from(assets.parts.values(), ({ mesh }) => mesh);
  expect(garments.length).toBeGreaterThan(5);
  for (const garment of garments) {
    const causeOf = (mesh) => misplacementOn(body.chunks)(mesh.chunks)?.cause;
    expect([garment, ...SLIPS.map(([, turn]) => turned(garment, turn))].map(causeOf)).toEqual([
      undefined,
      ...SLIPS.map(([cause]) => cause),
    ]);
    const depths = garment.chunks[0].positions.filter((_, at) => at % 3 === 1);
    const middle = depths.reduce((sum, y) => sum + y) / depths.length;
    expect(causeOf(turned(garment, (x, y, z) => [-x, 2 * middle - y, z]))).toBe('backwards');
  }
});

it('leaves eyes and teeth inside the head', async () => {
  const inside = turned(female.body, (x, y, z) => [0.9 * x, 0.9 * y, z]);
  const files = await filesOf({ h0_head: female.body, he_eyes: inside, ht_teeth: inside });
  const { plan, assets } = await planAndLoad({ files });
  const stored = storedMeshes(buildFigure(plan, assets, { fit: 'tailor' }), assets);
  expect([...stored].filter(([id, mesh]) => mesh !== assets.parts.get(id).mesh)).toEqual([]);
});

it('carries a reader’s note to the figure', async () => {
  const [chunk] = female.jacket.chunks;
  const skin = { ...chunk.skin, joints: chunk.skin.joints.map(() => 200) };
  const files = await filesOf({ t2_jacket: { ...female.jacket, chunks: [{ ...chunk, skin }] } });
  const { plan, assets } = await planAndLoad({ files });
  expect(buildFigure(plan, assets).notes).toMatchObject([
    { file: 't2_jacket.glb', part: plan.parts[0].id },
  ]);
});
