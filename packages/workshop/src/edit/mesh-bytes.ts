import type { Note } from '@v/body-plan';
import { type Decompress, FormatError, type Mesh, readMesh } from '@v/formats';
import { editMesh } from '@v/formats/write';
import { skipNote } from './skips.js';

/** A `.mesh` or a `.glb`. */
export interface MeshBytes {
  /** Its depot path or location. It is a GLB if this ends in `.glb`. */
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** The edited file, or none and a note that says why. */
export interface Written {
  readonly bytes?: Uint8Array;
  readonly notes: readonly Note[];
}

const isGlb = (name: string): boolean => /\.glb$/i.test(name);

export async function readMeshBytes(
  { name: file, bytes }: MeshBytes,
  decompress?: Decompress,
): Promise<Mesh> {
  if (!isGlb(file)) return readMesh(bytes, { file, decompress });
  return (await import('@v/formats/glb')).readGlb(bytes, { file });
}

/** The original file with the vertices and joints of `edited`, read back and verified. */
export async function writeMeshBytes(
  { name: file, bytes }: MeshBytes,
  edited: Mesh,
  decompress?: Decompress,
): Promise<Written> {
  try {
    if (!isGlb(file))
      return { bytes: editMesh(bytes, { file, decompress }).write(edited), notes: [] };
    const { editGlb, readGlb } = await import('@v/formats/glb');
    const written = await editGlb(bytes, () => edited, { file });
    await readGlb(written.bytes, { file });
    return { bytes: written.bytes, notes: written.notes.map((note) => ({ ...note, file })) };
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    return {
      notes: [skipNote(file, error.code === 'unsound' ? 'unsound' : 'not-editable', error.reason)],
    };
  }
}
