import { decodeMesh, depotHash, openGeometry } from '@v/formats';
import { writeMesh, writeMorphTarget } from '@v/formats/write';
import { mountGame } from '@v/resolver';
import { diskEntry } from '@v/resolver/node';
import { sampleGameDir } from '@v/sample/node';
import { archive, folder } from '@v/test-support/coat';
import { expect, test } from 'vitest';
import { BODY_MESHES } from '../src/game-facts.js';
import { checkMod } from '../src/index.js';
import { texture } from './changes.js';

const MESH = BODY_MESHES.female;
const MORPH_TARGET = MESH.replace('.mesh', '.morphtarget');

const game = diskEntry(await sampleGameDir());
const { depot } = (await mountGame({ game })).install;
const original = async (path) => decodeMesh(openGeometry(await depot.find(depotHash(path)).read()));
const mod = (name, resources) => folder(name, { [`${name}.archive`]: archive(resources) });

async function outOfDate(resources) {
  const { findings } = await checkMod({ game, mods: [mod('body', resources)] });
  return findings.filter(({ code }) => code === 'morph-out-of-date');
}

test("a reshaped body leaves the game's morph target behind", async () => {
  const body = await original(MESH);
  const grown = (chunk) => ({
    ...chunk,
    positions: chunk.positions.map((value, at) => value + 0.02 * chunk.normals[at]),
  });
  expect(await outOfDate({ [MESH]: writeMesh(body) })).toEqual([]);
  expect(
    await outOfDate({ [MESH]: writeMesh({ ...body, chunks: body.chunks.map(grown) }) }),
  ).toMatchObject([{ file: MESH, fix: expect.stringContaining(MORPH_TARGET) }]);
});

test('a morph target must keep the shapes that the creator offers', async () => {
  const body = await original(MORPH_TARGET);
  const [lost, ...kept] = body.chunks[0].morphs.map(({ name }) => name);
  const targets = kept.map((name) => ({ name: name.replace(/_breast$/, ''), region: 'breast' }));
  const chunks = body.chunks.map((chunk) => ({ ...chunk, morphs: chunk.morphs.slice(1) }));
  const bytes = writeMorphTarget({ ...body, chunks }, { baseMesh: MESH, targets });
  expect(await outOfDate({ [MORPH_TARGET]: bytes })).toMatchObject([{ names: [lost] }]);
});

test('a texture keeps the colour flag of the one that it replaces', async () => {
  const skin = (name, isGamma) => mod(name, { 'base\\characters\\skin.xbm': texture(isGamma) });
  const check = async (isGamma) =>
    (await checkMod({ mods: [skin('z', true), skin('a', isGamma)] })).findings;
  expect(await check(true)).toEqual([]);
  expect(await check(false)).toMatchObject([{ field: 'isGamma' }]);
});
