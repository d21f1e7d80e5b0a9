import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { readGlb, writeGlb } from '@v/formats/glb';
import { openGlb, saveGlb } from '@v/formats/glb/internal';
import { measureClipping } from '@v/fit';
import { signedDistances } from '@v/fit/internal';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { hasScenes, judgeDir, readSceneMeshes, sceneDir, SCENES } from '@v/test-support/fit-scenes';
import { tempFolder } from '@v/test-support/temp';
import { vbody } from '@v/test-support/vbody';
import { leg, radii, squeezable, tube } from '@v/test-support/shapes';

function glbOf(chunk, jointNames = []) {
  const inverseBindMatrices = new Float32Array(16 * jointNames.length).map((_, i) =>
    Number(i % 5 === 0),
  );
  const chunks = [{ morphs: [], lodMask: 1, ...chunk }];
  return writeGlb([
    { name: 'part', mesh: { chunks, jointNames, inverseBindMatrices, appearances: [] } },
  ]);
}

function richTrousers() {
  const chunk = tube({ radius: 0.075 });
  const count = chunk.positions.length / 3;
  return {
    ...chunk,
    uvs: new Float32Array(2 * count).map((_, i) => (i % 8) / 8),
    skin: {
      influences: 4,
      joints: new Uint16Array(4 * count),
      weights: new Float32Array(4 * count).map((_, i) => Number(i % 4 === 0)),
    },
    morphs: [
      { name: 'Flare', vertices: Uint32Array.of(3), positions: Float32Array.of(0.25, 0, 0) },
    ],
  };
}

async function scene(more = {}) {
  return tempFolder({
    'l0_leg.glb': await glbOf(leg().chunks[0]),
    'l1_trousers.glb': await glbOf(richTrousers(), ['Knee']),
    's1_boot.glb': await glbOf(tube({ radius: 0.065, from: -0.1, to: 0.2 })),
    'tags.json': '{"s1_boot": ["Large"]}',
    ...more,
  });
}

const bytesOf = (...path) => new Uint8Array(readFileSync(join(...path)));
const chunkOf = async (...path) => (await readGlb(bytesOf(...path))).chunks[0];

describe('vbody fit', () => {
  it('moves vertices, and keeps all else in the files', async () => {
    const [dir, out] = [await scene(), tempFolder()];
    expect(vbody('fit', dir, '-o', out, '--json', '--repeat', '2').json.solveMs).toBeGreaterThan(0);
    const { positions, normals, ...kept } = await chunkOf(dir, 'l1_trousers.glb');
    const after = await chunkOf(out, 'l1_trousers.glb');
    expect({ ...after, positions, normals }).toEqual({ ...kept, positions, normals });
    expect(Math.max(...radii(after, 0, 0.19))).toBeLessThan(0.065);
    expect(bytesOf(out, 'l0_leg.glb')).toEqual(bytesOf(dir, 'l0_leg.glb'));
    expect(readdirSync(out).sort()).toEqual(readdirSync(dir).sort());
  });

  it('bakes a GarmentSupport key that wraps the skin, with weight and cap', async () => {
    const out = tempFolder();
    expect(vbody('fit', await scene(), '-o', out, '--bake-support').status).toBe(0);
    const { positions, garment, morphs } = await chunkOf(out, 'l1_trousers.glb');
    const wrapped = positions.map((value, i) => value + garment.offsets[i]);
    for (const height of signedDistances(leg().chunks, wrapped))
      expect(Math.abs(height - 0.002)).toBeLessThan(0.002);
    expect([garment.weights[0], new Set(garment.caps)]).toEqual([255, new Set([0])]);
    expect(morphs.map((morph) => morph.name)).toEqual(['Flare']);
    expect((await validateBytes(bytesOf(out, 'l1_trousers.glb'))).issues.numErrors).toBe(0);
  });

  it('fits each node of a shared mesh where its transform puts it', async () => {
    const document = await openGlb(await glbOf(tube({ radius: 0.09 })));
    const [node] = document.getRoot().listNodes();
    node.setScale([-0.5, 0.5, 0.5]);
    document
      .getRoot()
      .listScenes()[0]
      .addChild(
        document
          .createNode('submesh_01_LOD_1')
          .setMesh(node.getMesh())
          .setTranslation([0, 0.35, 0]),
      );
    const dir = tempFolder({
      'l0_leg.glb': await glbOf(leg().chunks[0]),
      'l1_pair.glb': await saveGlb(document),
    });
    const out = join(dir, 'fitted');
    expect(vbody('fit', dir, '-o', out).status).toBe(0);
    const { chunks } = await readGlb(bytesOf(out, 'l1_pair.glb'));
    expect(Math.min(...radii(chunks[0]))).toBeGreaterThan(0.05);
    expect(Math.max(...radii(chunks[1]))).toBeCloseTo(0.09, 5);
  });

  it('reads tags as people save them, and points out those that do nothing', async () => {
    const dir = await scene({
      'tags.json': '\ufeff{\r\n"S1_Boot.glb": "large",\r\n"s1_gone": ["Huge"]}\r\n',
    });
    const { layers, notes } = vbody('fit', dir, '-o', tempFolder(), '--json').json;
    expect(layers.at(-1)).toMatchObject({ name: 's1_boot', score: 1050 });
    expect(notes.slice(0, 2)).toMatchObject([{ code: 'tags-unused' }, { code: 'tag-unknown' }]);
  });

  it('gives the meshes that export --fit tailor gives', async () => {
    const [dir, out] = [await scene({ 'tags.json': '{"s1_boot": ["large"]}' }), tempFolder()];
    const names = ['l0_leg.glb', 'l1_trousers.glb', 's1_boot.glb'];
    const both = join(tempFolder(), 'both.glb');
    vbody('fit', dir, '-o', out, '--gap', '3');
    vbody(
      'export',
      ...names.map((name) => join(dir, name)),
      '--fit',
      'tailor',
      '--gap',
      '3',
      '-o',
      both,
    );
    const fitted = await Promise.all(names.map((name) => chunkOf(out, name)));
    const { chunks } = await readGlb(bytesOf(both));
    const positionsOf = (some) => some.map(({ positions }) => positions.join()).sort();
    expect(positionsOf(chunks)).toEqual(positionsOf(fitted));
    expect(Math.max(...radii(fitted[1], 0, 0.19))).toBeLessThan(0.065);
  });

  it('keeps an author’s own support key, and says so', async () => {
    const own = squeezable(tube({ radius: 0.1, from: 0.5, to: 0.7 }), 0.011);
    const [dir, out] = [await scene({ 't1_own.glb': await glbOf(own) }), tempFolder()];
    const { notes } = vbody('fit', dir, '-o', out, '--bake-support', '--json').json;
    expect(notes.filter(({ code }) => code === 'support-kept')).toHaveLength(1);
    const [before, after] = [await chunkOf(dir, 't1_own.glb'), await chunkOf(out, 't1_own.glb')];
    expect(after.garment.offsets).toEqual(before.garment.offsets);
  });

  it('refuses to write into another scene', async () => {
    const [dir, other] = [await scene(), await scene()];
    const before = bytesOf(other, 'l1_trousers.glb');
    expect(vbody('fit', dir, '-o', other).status).toBe(2);
    expect(bytesOf(other, 'l1_trousers.glb')).toEqual(before);
  });

  it('refuses to write over its input', async () => {
    const dir = await scene();
    const before = bytesOf(dir, 'l1_trousers.glb');
    expect(vbody('fit', dir, '-o', join(dir, '.'))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('is an input'),
    });
    expect(bytesOf(dir, 'l1_trousers.glb')).toEqual(before);
  });

  it('names the file and the cause of bad input, and writes nothing', async () => {
    const broken = tube({ radius: 0.07 });
    broken.positions[7] = NaN;
    const cases = [
      [tempFolder(), /no \.glb/],
      [tempFolder({ 't1_a.glb': await glbOf(tube({ radius: 0.07 })) }), /no body/],
      [await scene({ 't1_a.glb': await glbOf(broken) }), /t1_a\.glb: vertex 2 is not/],
      [await scene({ 't1_a.glb': 'text' }), /t1_a\.glb/],
      [await scene({ 'tags.json': '{' }), /tags\.json: it is not JSON/],
    ];
    for (const [dir, message] of cases) {
      const out = join(tempFolder(), 'out');
      expect(vbody('fit', dir, '-o', out)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(message),
      });
      expect(existsSync(out)).toBe(false);
    }
  });
});

const widening = ({ positions }, share) => ({
  name: 'Width',
  vertices: new Uint32Array(positions.length / 3).map((_, i) => i),
  positions: positions.map((value, i) => (i % 3 === 2 ? 0 : share * value)),
  defaultWeight: 1,
});

describe('a scene that was fitted to a body’s shape key', () => {
  async function fittedScene() {
    const [skin] = leg().chunks;
    const dir = tempFolder({
      'l0_leg.glb': await glbOf({ ...skin, morphs: [widening(skin, 0.4)] }),
      'l1_trousers.glb': await glbOf(tube({ radius: 0.06 })),
    });
    const out = tempFolder();
    vbody('fit', dir, '-o', out);
    return out;
  }
  const widest = (chunk) => Math.max(...radii(chunk));

  it('does not follow the key again in a second fit', async () => {
    const [once, twice] = [await fittedScene(), tempFolder()];
    vbody('fit', once, '-o', twice);
    for (const dir of [once, twice])
      expect(widest(await chunkOf(dir, 'l1_trousers.glb'))).toBeCloseTo(0.075, 3);
  });

  it('is drawn as it was fitted, even after an export of the garment alone', async () => {
    const [dir, out] = [await fittedScene(), tempFolder()];
    vbody('export', join(dir, 'l1_trousers.glb'), '-o', join(out, 'l1_trousers.glb'));
    for (const from of [dir, out]) {
      const files = [join(dir, 'l0_leg.glb'), join(from, 'l1_trousers.glb')];
      expect(vbody('export', ...files, '-o', join(out, 'both.glb')).status).toBe(0);
      const { chunks } = await readGlb(bytesOf(out, 'both.glb'));
      expect(widest(chunks.find(({ morphs }) => morphs.length === 0))).toBeCloseTo(0.075, 3);
    }
  });
});

it('exports the fit of a garment whose own shape key is on, and keeps the key', async () => {
  async function exported(chunk) {
    const dir = tempFolder({
      'l0_leg.glb': await glbOf(leg().chunks[0]),
      'l1_trousers.glb': await glbOf(chunk),
    });
    const files = readdirSync(dir).map((name) => join(dir, name));
    vbody('export', ...files, '--fit', 'tailor', '-o', join(dir, 'both.glb'));
    return shaped({ mesh: await readGlb(bytesOf(dir, 'both.glb')) }).chunks[1];
  }
  const trousers = tube({ radius: 0.06 });
  const mesh = { chunks: [{ ...trousers, morphs: [widening(trousers, -0.25)] }] };
  const keyed = await exported(mesh.chunks[0]);
  const plain = await exported({ ...shaped({ mesh }).chunks[0], morphs: [] });
  expect(keyed.morphs).toMatchObject([{ name: 'Width', defaultWeight: 1 }]);
  expect(Math.min(...radii(keyed))).toBeGreaterThan(0.05);
  const girth = (chunk) => radii(chunk).reduce((sum, own, _, all) => sum + own / all.length, 0);
  expect(girth(keyed)).toBeCloseTo(girth(plain), 3);
});

/** The judge applies default shape keys, which the measure leaves to its caller. */
function shaped({ mesh, ...layer }) {
  const chunks = mesh.chunks.map((chunk) => {
    const positions = chunk.positions.slice();
    for (const { vertices, positions: moves, defaultWeight = 0 } of chunk.morphs)
      moves.forEach((move, i) => {
        positions[3 * vertices[Math.floor(i / 3)] + (i % 3)] += defaultWeight * move;
      });
    return { ...chunk, positions };
  });
  return { ...layer, chunks };
}

/** Fits a scene, and holds it to the bars. */
async function judged(scene, reshaped) {
  const out = tempFolder();
  expect(vbody('fit', scene, '-o', out).status).toBe(0);
  const judge = await import(pathToFileURL(join(judgeDir(), 'fit-score.mjs')).href);
  const { report } = await judge.score(scene, out);
  expect(report.pokeCm2.after).toBeLessThanOrEqual(2);
  expect(report.hiddenPokeCm2.after).toBeLessThanOrEqual(125);
  expect(report.flippedTriangles).toBeLessThanOrEqual(reshaped ? 25 : 0);
  expect(report.edgeStretchP99).toBeLessThanOrEqual(reshaped ? 1.9 : 1.4);
  expect(report.farDisplacementMm.mean).toBeLessThanOrEqual(1.5);
  expect(report).toMatchObject({ seamCracks: { count: 0 }, bodyMoved: false });
  return report;
}

/** The garments of enlarged-body, on the body that they were made for, with its shape as a key. */
async function heavyByShapeKey() {
  const bodyOf = async (scene) =>
    (await readSceneMeshes(scene)).find(({ body }) => body).mesh.chunks[0];
  const [plain, heavy] = await Promise.all(['shirt-jacket', 'enlarged-body'].map(bodyOf));
  const key = {
    name: 'heavy',
    defaultWeight: 1,
    vertices: Uint32Array.from({ length: plain.positions.length / 3 }, (_, vertex) => vertex),
    positions: heavy.positions.map((value, i) => value - plain.positions[i]),
  };
  const dir = sceneDir('enlarged-body');
  const files = readdirSync(dir).map((file) => [file, readFileSync(join(dir, file))]);
  return tempFolder({
    ...Object.fromEntries(files),
    't0_body.glb': await glbOf({ ...plain, morphs: [key] }),
  });
}

describe.skipIf(!hasScenes)('vbody fit, before an independent judge', () => {
  it.each(SCENES)('tailors %s', async (name) => {
    const report = await judged(sceneDir(name), name.includes('body'));
    if (name === 'boots-over-jeans') {
      const { l1_jeans: jeans, s1_boots: boots } = report.displacementByLayerMm;
      expect(jeans.max).toBeGreaterThan(2 * boots.max);
    }

    const measured = 1e4 * measureClipping((await readSceneMeshes(name)).map(shaped)).visibleArea;
    expect(Math.abs(measured / report.pokeCm2.before - 1)).toBeLessThan(0.1);
  });

  it('keeps loose cloth in the folds of a body that a shape key makes heavy', async () => {
    const { pokeCm2 } = await judged(await heavyByShapeKey(), true);
    expect(pokeCm2.before).toBeGreaterThan(10_000);
  });
});
