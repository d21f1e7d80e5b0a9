import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serialize } from 'node:v8';
import { writeGlb } from '@v/formats/glb';
import { createBodyShape, createFitCache, fitSupport, fitTailor, measureClipping } from '@v/fit';
import { mountGame } from '@v/resolver';
import { buildFigure, createPoser, measureFigure } from '@v/rig';
import { SAMPLE_OUTFIT, sampleInstall } from '@v/sample';
import { hasCorpus } from '@v/test-support/corpus';
import {
  hasScenes,
  judgeDir,
  readSceneMeshes,
  REAL_BODY,
  REAL_JACKETS,
  REAL_SHIRTS,
  realLayer,
  sceneDir,
  SCENES,
} from '@v/test-support/fit-scenes';
import { leastCpuMs } from './cpu-time.js';
import { report } from './measure.js';

const RUNS = 7;
/** In a fresh process, the engine compiles for about this many runs. */
const FRESH_RUNS = 30;
const peerName = 'three-mesh-bvh push';

function baseline(dir, scratch, runs = RUNS) {
  const args = [
    join(judgeDir(), 'baselines/bvh-push.mjs'),
    dir,
    join(scratch, 'out'),
    'outward',
    '6',
    '30',
    `${runs}`,
  ];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' }));
}

/** Like the baseline, it runs in a plain Node process of its own. */
function tailorAlone(meshes) {
  const args = [join(import.meta.dirname, 'tailor-alone.js'), `${FRESH_RUNS}`];
  return Number(execFileSync(process.execPath, args, { input: serialize(meshes) }));
}

const layersOf = (meshes) => meshes.map((own) => ({ ...own, chunks: own.mesh.chunks }));

function transfer(layers) {
  const body = layers.filter((own) => own.body).flatMap((own) => own.chunks);
  const shaped = body.map((chunk) => ({
    ...chunk,
    shaped: chunk.positions.map((value, i) => (i % 3 === 2 ? value : 1.1 * value)),
  }));
  return () => {
    const shape = createBodyShape(shaped);
    for (const own of layers) if (!own.body) shape.follow(own.chunks);
  };
}

/** Each triangle as four. */
function subdivided({ positions, indices }) {
  const points = [...positions];
  const middles = new Map();
  const middle = (a, b) => {
    const key = Math.min(a, b) * 2 ** 24 + Math.max(a, b);
    if (!middles.has(key)) {
      middles.set(key, points.length / 3);
      for (const axis of [0, 1, 2])
        points.push((positions[3 * a + axis] + positions[3 * b + axis]) / 2);
    }
    return middles.get(key);
  };
  const triangles = [];
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = indices.subarray(at, at + 3);
    const [ab, bc, ca] = [middle(a, b), middle(b, c), middle(c, a)];
    triangles.push(a, ab, ca, ab, b, bc, ca, bc, c, ab, bc, ca);
  }
  return { positions: Float32Array.from(points), indices: Uint32Array.from(triangles) };
}

/** The baseline reads one primitive per file. */
function joinedGlb({ name, chunks }) {
  let base = 0;
  const indices = chunks.flatMap((chunk) => {
    const own = Array.from(chunk.indices, (index) => index + base);
    base += chunk.positions.length / 3;
    return own;
  });
  const all = (key) => Float32Array.from(chunks.flatMap((chunk) => [...chunk[key]]));
  const chunk = {
    positions: all('positions'),
    normals: all('normals'),
    indices: Uint32Array.from(indices),
    morphs: [],
    lodMask: 1,
  };
  return writeGlb([{ name, mesh: { chunks: [chunk], jointNames: [], appearances: [] } }]);
}

async function benchScenes(scratch) {
  for (const name of SCENES) {
    const meshes = await readSceneMeshes(name);
    const { fitMs, transferMs } = baseline(sceneDir(name), scratch, FRESH_RUNS);
    report({
      name: `Tailor ${name}`,
      ours: tailorAlone(meshes),
      peer: fitMs,
      peerName,
      bar: 0.5,
    });
    report({
      name: `Shape transfer on ${name}`,
      ours: leastCpuMs(transfer(layersOf(meshes)), RUNS),
      peer: transferMs,
      peerName,
      bar: 0.5,
    });
  }

  const six = layersOf(await readSceneMeshes('six-layers'));
  const cache = createFitCache();
  const withNewBoots = () =>
    six.map((own) =>
      own.name === 's1_boots'
        ? {
            ...own,
            chunks: own.chunks.map((chunk) => ({ ...chunk, positions: chunk.positions.slice() })),
          }
        : own,
    );
  report({
    name: 'Tailor six-layers again, with other boots',
    ours: leastCpuMs(() => fitTailor(withNewBoots(), { cache }), RUNS),
  });
  report({
    name: 'Measure the clipping of six-layers',
    ours: leastCpuMs(() => measureClipping(six), RUNS),
    peer: leastCpuMs(() => fitTailor(six), RUNS),
    peerName: 'tailoring it',
    bar: 1.5,
  });

  const small = layersOf(await readSceneMeshes('boots-over-jeans'));
  const large = small.map((own) => ({
    ...own,
    chunks: own.chunks.map(subdivided).map(subdivided),
  }));
  for (const [name, job] of [
    ['Tailor', (layers) => () => fitTailor(layers)],
    ['Shape transfer', transfer],
  ]) {
    const peer = leastCpuMs(job(small), RUNS);
    report({
      name: `${name}: 16 times the triangles`,
      ours: leastCpuMs(job(large), 3),
      peer,
      peerName: 'the original',
      bar: 24,
    });
  }
}

async function benchSupport(scratch) {
  for (const pair of REAL_SHIRTS.flatMap((shirt) =>
    REAL_JACKETS.map((jacket) => [shirt, jacket]),
  )) {
    const names = [REAL_BODY[0], ...pair];
    const outfit = pair.join(' under ');
    const layers = await Promise.all(names.map(realLayer));
    const dir = join(scratch, outfit);
    mkdirSync(dir);
    for (const layer of layers)
      writeFileSync(join(dir, `${layer.name}.glb`), await joinedGlb(layer));
    const { fitMs: peer } = baseline(dir, scratch);
    report({
      name: `Support ${outfit}`,
      ours: leastCpuMs(() => fitSupport(layers), RUNS),
      peer,
      peerName,
      bar: 0.5,
    });
    report({
      name: `Tailor ${outfit}`,
      ours: leastCpuMs(() => fitTailor(layers), RUNS),
      peer,
      peerName,
    });
  }
}

/** The sample's opening outfit: what each pose costs, and the worst frame of any clip. */
async function benchPoses(game, gender) {
  const plan = await game.plan({ gender, wear: SAMPLE_OUTFIT });
  const assets = await game.load(plan);
  const build = (poses) => buildFigure(plan, assets, { fit: 'tailor', poses });
  const poses = ['crouch', 'stride', 'arms_up'].map((clip) => ({ clip, seconds: 0 }));
  // The first builds are slow while the engine compiles.
  const figure = build();
  const turns = Array.from({ length: RUNS }, () =>
    [0, 1, 3].map((count) => leastCpuMs(() => build(poses.slice(0, count)), 1)),
  );
  const [none, first, all] = [0, 1, 2].map((at) => Math.min(...turns.map((turn) => turn[at])));
  report({
    name: `Tailor the ${gender} sample: each further pose`,
    ours: (all - first) / 2,
    peer: first - none,
    peerName: 'the first',
    bar: 1,
  });

  const poser = createPoser(figure);
  const areas = poser.clips.flatMap(({ name, duration }) =>
    [0, 0.25, 0.5, 0.75].map((share) => {
      poser.pose(name, share * duration);
      return measureFigure(figure, { poser }).visibleArea;
    }),
  );
  report({
    name: `Tailor the ${gender} sample: most clipping in ${areas.length} frames`,
    ours: 1e4 * Math.max(...areas),
    unit: 'cm²',
    bar: 2,
  });
}

const game = await mountGame(sampleInstall());
for (const gender of ['female', 'male']) await benchPoses(game, gender);

if (hasScenes && hasCorpus) {
  const scratch = mkdtempSync(join(tmpdir(), 'v-fit-'));
  try {
    await benchScenes(scratch);
    await benchSupport(scratch);
  } finally {
    rmSync(scratch, { recursive: true });
  }
} else {
  console.log('Skipped: the fit is timed on test data that is not here.');
}
