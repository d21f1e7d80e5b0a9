import { decodeMesh, type Mesh } from '@v/formats';
import { openKind, readGeometry } from '../resources/geometry.js';
import { digest, type Resources } from '../resources/resources.js';

/** About what a decoded vertex takes. */
const VERTEX_BYTES = 100;

export interface LoadedMesh {
  readonly meshKey: string;
  readonly mesh: Mesh;
}

/** The vertices of a `.mesh` or `.morphtarget`. Patches can spread them over three files. */
export async function loadMesh(resources: Resources, path: string): Promise<LoadedMesh> {
  const { blob, mesh: base, joints, morphNames, appearances } = await resources.geometry(path);
  const files = [blob, base, joints].map((file) => (file ? resources.keyOf(file) : ''));
  const meshKey = digest([...files, ...morphNames, ...appearances.map(({ name }) => name)]);
  return resources.cache.get(`mesh ${meshKey}`, async (weigh) => {
    const [file, baseFile, jointsFile] = await Promise.all([
      resources.decode(blob, readGeometry),
      ...[base, joints].map((one) => (one ? openKind(resources, one, 'mesh', 'all') : undefined)),
    ]);
    const jointNames = jointsFile?.jointNames ?? [];
    const decoded = decodeMesh(
      file.kind === 'mesh' ? file : { ...file, morphNames },
      baseFile && { ...baseFile, jointNames },
    );
    // A patch's vertices bring their own joints, and leave the garment parameters as they were.
    const { inverseBindMatrices } =
      jointsFile && joints !== base ? decodeMesh(jointsFile) : decoded;
    for (const { positions, morphs } of decoded.chunks) {
      weigh((positions.length / 3) * VERTEX_BYTES);
      for (const morph of morphs) weigh(morph.positions.byteLength * 2);
    }
    const looks = appearances.map(({ name, chunkMaterials, tags }) => ({
      name,
      chunkMaterials,
      tags,
    }));
    return { meshKey, mesh: { ...decoded, inverseBindMatrices, appearances: looks } };
  });
}
