import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readMesh } from '@v/formats';
import { readGlb } from '@v/formats/glb';
import { decompress } from '@v/formats/kraken';
import { testData } from './corpus.js';

const folder = join(testData, 'corpus-refit');

/** Each has a `name`, the paths of its `garment` and its bodies `from` and `to`, and a `bar`. */
export const refitCases = existsSync(folder)
  ? JSON.parse(readFileSync(join(folder, 'cases.json'), 'utf8')).map((each) => ({
      ...each,
      garment: join(testData, each.garment),
      from: refitBody(each.from),
      to: refitBody(each.to),
    }))
  : [];

export function refitBody(name) {
  return join(folder, 'bodies', `${name}.glb`);
}

/** The finest chunks of a `.mesh` or `.glb`, in the game's axes. */
export async function finestChunks(path) {
  const bytes = readFileSync(path);
  const mesh = path.endsWith('.glb') ? await readGlb(bytes) : readMesh(bytes, { decompress });
  return mesh.chunks.filter((chunk) => chunk.lodMask & 1 && chunk.renderInScene);
}
