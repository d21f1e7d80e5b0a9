// The game's own garments, as inputs whose support and weights are known.
import { measureClipping } from '@v/fit';
import { readMesh } from '@v/formats';
import { writeGlb } from '@v/formats/glb';
import { decompress } from '@v/formats/kraken';
import { memoryFile, memoryFolder } from '@v/resolver';
import { addSupport, removeSupport } from '@v/workshop';
import { corpusBytes } from './corpus.js';
import { REAL_BODY, REAL_JACKETS, REAL_SHIRTS } from './fit-scenes.js';

export const REAL_GARMENTS = [...REAL_SHIRTS, ...REAL_JACKETS, 's1_026', 's1_053'];

export const realBodyFiles = () =>
  REAL_BODY.map((name) => [`${name}.mesh`, corpusBytes(new RegExp(`patch/\\w+/${name}\\.mesh$`))]);

export const realBody = () => memoryFolder('body', realBodyFiles());

const pattern = (name) => new RegExp(`/${name}${name.startsWith('s1') ? '\\w+' : ''}\\.mesh$`);
export const realGarmentFile = (name) => [`${name}.mesh`, corpusBytes(pattern(name))];

/** The finest level of detail of a `.mesh`. */
export function finestMesh(bytes) {
  const mesh = readMesh(bytes, { decompress });
  return { ...mesh, chunks: mesh.chunks.filter((one) => one.lodMask & 1 && one.renderInScene) };
}

export const glbOf = (mesh) => writeGlb([{ name: 'part', mesh }]);

/** A mesh as a GLB with no joints and no weights. */
export async function unskinnedGlb(name, mesh) {
  const chunks = mesh.chunks.map((chunk) => ({ ...chunk, skin: undefined }));
  const bare = { ...mesh, chunks, jointNames: [], inverseBindMatrices: new Float32Array(0) };
  return memoryFile(`${name}.glb`, await glbOf(bare));
}

/** A garment with the game's key, and with ours in its place. */
export async function rebaked(name) {
  const [file, bytes] = realGarmentFile(name);
  const edit = async (job, from) =>
    (await job({ input: memoryFile(file, from), on: realBody(), decompress })).files.get(file);
  return [bytes, await edit(addSupport, await edit(removeSupport, bytes))].map(finestMesh);
}

/** The area of one layer that shows through the others, in cm². */
export function pokeOf(layers, name) {
  const { pairs } = measureClipping(layers, { sampleArea: 1e-4 });
  return 1e4 * (pairs.find(({ inner }) => inner === name)?.visibleArea ?? 0);
}
