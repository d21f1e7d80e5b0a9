import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { garmentScore, isBodyClass } from '@v/body-plan';
import { readMesh } from '@v/formats';
import { readGlb } from '@v/formats/glb';
import { decompress } from '@v/formats/kraken';
import { corpusBytes, testData } from './corpus.js';

export const SCENES = [
  'boots-over-jeans',
  'jeans-over-boots',
  'shirt-jacket',
  'coat-over-shirt',
  'skin-tight',
  'six-layers',
  'enlarged-body',
  'body-morph',
];

export const sceneDir = (name) => join(testData, 'corpus-fit', name);
export const hasScenes = existsSync(sceneDir('.')) && existsSync(join(testData, 'tools/fit-score'));

/** A copy of the judges and their baselines, in a place from which they find their dependencies. */
export function judgeDir() {
  const copy = join(process.cwd(), 'node_modules/.cache', 'fit-score');
  mkdirSync(join(copy, 'baselines'), { recursive: true });
  const baselines = ['bvh-push', 'nearest-refit'].map((name) => `baselines/${name}.mjs`);
  for (const file of ['fit-score.mjs', 'refit-score.mjs', 'support-score.mjs', ...baselines]) {
    writeFileSync(join(copy, file), readFileSync(join(testData, 'tools/fit-score', file)));
  }
  return copy;
}

export async function readSceneMeshes(name) {
  const dir = sceneDir(name);
  const tags = JSON.parse(readFileSync(join(dir, 'tags.json'), 'utf8'));
  const names = readdirSync(dir).flatMap((file) =>
    file.endsWith('.glb') ? file.slice(0, -4) : [],
  );
  return Promise.all(
    names.map(async (own) => ({
      name: own,
      score: garmentScore(own, tags[own]),
      body: isBodyClass(own),
      mesh: await readGlb(readFileSync(join(dir, `${own}.glb`))),
    })),
  );
}

export const REAL_BODY = [
  't0_000_pma_base__full',
  'a0_000_pma_base_hq__l',
  'a0_000_pma_base_hq__r',
  'h0_000_pma_c__basehead',
];
export const REAL_SHIRTS = [
  't1_001_pma_tshirt__reed',
  't1_079_pma_tshirt__casual',
  't1_shirt_militech',
];
export const REAL_JACKETS = [
  't2_109_pma_jacket__puffy_vest',
  't2_084_pma__short_sleeves',
  't2_152_pma_jacket__hoodie',
  't2_091_pma_jacket__racing',
];

/** The finest chunks of one of the game's meshes. */
export async function realLayer(name) {
  const folder = isBodyClass(name) ? 'patch/\\w+/' : '/';
  const { chunks } = await readMesh(corpusBytes(new RegExp(`${folder}${name}\\.mesh$`)), {
    decompress,
  });
  return {
    name,
    score: garmentScore(name),
    body: isBodyClass(name),
    chunks: chunks.filter((chunk) => chunk.lodMask & 1 && chunk.renderInScene),
  };
}
