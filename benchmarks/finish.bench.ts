// Garment support and skin weights for the game's own garments, with theirs taken off: the time
// beside one closest-point search per vertex, and the results beside the game's.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { bakeSupport, createFitCache, fitSupport, transferWeights } from '@v/fit';
import { hasCorpus } from '@v/test-support/corpus';
import {
  judgeDir,
  REAL_BODY,
  REAL_JACKETS,
  REAL_SHIRTS,
  realLayer,
} from '@v/test-support/fit-scenes';
import {
  finestMesh,
  glbOf,
  pokeOf,
  REAL_GARMENTS,
  realBodyFiles,
  realGarmentFile,
  rebaked,
} from '@v/test-support/real-garments';
import { withFit } from '@v/test-support/shapes';
import {
  longClothes,
  nearestVertexWeights,
  poseJudge,
  stretches,
} from '@v/test-support/skin-weights';
import { BufferAttribute, BufferGeometry, Vector3 } from 'three';
import { MeshBVH } from 'three-mesh-bvh';
import { joinChunks } from '../packages/fit/src/transfer/surface-binding.js';
import { withWeights } from '../packages/workshop/src/weights/skin-mesh.js';
import { skinnedBody } from '../packages/workshop/src/weights/skinned-body.js';
import { report, sideBySide } from './measure.js';

if (!hasCorpus) process.exit();

const bodyMeshes = realBodyFiles().map(([, bytes]) => finestMesh(bytes));
const body = skinnedBody({ meshes: bodyMeshes });
const skin = bodyMeshes.flatMap(({ chunks }) => chunks);
const sum = (values) => values.reduce((all, value) => all + value);

const { positions: points, indices: triangles } = joinChunks(skin);
const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(points, 3));
const bvh = new MeshBVH(geometry.setIndex(new BufferAttribute(triangles.slice(), 1)));

/** What a Shrinkwrap modifier, or a nearest-point transfer, cannot do without. */
function closestPoints(chunks) {
  const [point, hit] = [new Vector3(), {}];
  for (const { positions } of chunks) {
    for (let at = 0; at < positions.length; at += 3)
      bvh.closestPointToPoint(point.fromArray(positions, at), hit);
  }
}

const cache = createFitCache();
for (const name of REAL_GARMENTS) {
  const { chunks } = finestMesh(realGarmentFile(name)[1]);
  const jobs = {
    support: () => bakeSupport(chunks, skin, { cache }),
    weights: () => transferWeights(chunks, body.chunks, { cache }),
  };
  for (const [job, run] of Object.entries(jobs)) {
    report({
      name: `${job}: ${name}`,
      ...(await sideBySide(run, () => closestPoints(chunks), 3)),
      peerName: 'closest points',
    });
  }
}

const dir = mkdtempSync(join(tmpdir(), 'vbody-bench-'));
async function saved(mesh, at) {
  writeFileSync(join(dir, `${at}.glb`), await glbOf(mesh));
  return join(dir, `${at}.glb`);
}
const baked = new Map();
for (const name of REAL_GARMENTS) {
  const meshes = await rebaked(name);
  baked.set(name, meshes[1].chunks);
  const paths = await Promise.all([...meshes, ...bodyMeshes].map(saved));
  const score = JSON.parse(
    execFileSync(process.execPath, [join(judgeDir(), 'support-score.mjs'), ...paths]),
  );
  report({
    name: `${name}: from the game's key`,
    ours: score.fromGameKeyMedian,
    unit: 'mm',
    bar: 8,
  });
  report({
    name: '  off the squeezed body, p95',
    ours: score.baked.offSqueezedBodyP95,
    unit: 'mm',
    bar: 10,
  });
  report({
    name: '  grown',
    ours: score.baked.edgesGrown20mm,
    unit: 'edges',
    bar: score.game.edgesGrown20mm + 50,
  });
  report({ name: '  flipped', ours: score.baked.flippedPercent, unit: '%', bar: 8 });
  report({ name: '  visible mesh moved', ours: score.restMovedMax, unit: 'mm', bar: 0 });
}
rmSync(dir, { recursive: true });

const pokes = { ours: 0, peer: 0 };
for (const shirt of REAL_SHIRTS) {
  for (const jacket of REAL_JACKETS) {
    const own = await Promise.all([shirt, jacket, ...REAL_BODY].map(realLayer));
    const layers = own.map((layer) => ({
      ...layer,
      chunks: baked.get(layer.name) ?? layer.chunks,
    }));
    pokes.ours += pokeOf(withFit(layers, fitSupport(layers, { removeHidden: false })), shirt);
    pokes.peer += pokeOf(layers, shirt);
  }
}
const pairs = 'each shirt under each jacket, with our keys: poke';
report({ name: pairs, ...pokes, unit: 'cm²', peerName: 'unfitted', bar: 0.1 });

const totals = [];
function reportBending(name, [ours, peer], peerName, bar) {
  const poke = (poses) => sum(poses.map((pose) => pose.poke));
  const stretch = (poses) => sum(poses.map((pose) => pose.stretch)) / poses.length;
  report({ name: `${name}: poke`, ours: poke(ours), unit: 'cm²', peer: poke(peer), peerName, bar });
  report({
    name: '  stretch, p99',
    ours: stretch(ours),
    unit: '×',
    peer: stretch(peer),
    peerName,
    bar,
  });
}
for (const name of REAL_GARMENTS) {
  const file = realGarmentFile(name);
  const game = finestMesh(file[1]);
  const bare = {
    ...game,
    jointNames: [],
    chunks: game.chunks.map((chunk) => ({ ...chunk, skin: undefined })),
  };
  const judge = await poseJudge([...realBodyFiles(), file]);
  const ours = judge(withWeights(bare, body, cache).mesh);
  reportBending(name, [ours, judge(nearestVertexWeights(bare, body))], 'nearest vertex', 1);
  totals.push([ours, judge(game)]);
}
reportBending(
  'all garments',
  [0, 1].map((at) => totals.flatMap((pair) => pair[at])),
  "the game's",
  1.2,
);

const long = await longClothes();
for (const [name, chunk] of Object.entries(long.garments)) {
  const [weights] = transferWeights([chunk], [long.body]);
  const ours = stretches([{ ...chunk, skin: weights }], long.stride).at(-1);
  report({ name: `${name} in a stride: most stretch`, ours, unit: '×', bar: 2 });
}
