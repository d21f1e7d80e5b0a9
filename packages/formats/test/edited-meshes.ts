import { readCr2w } from '@v/formats';
import { Cr2wEditor } from '../src/cr2w/edit-cr2w.js';

export const mapChunks = (mesh, change) => ({
  ...mesh,
  chunks: mesh.chunks.map((chunk, index) => ({ ...chunk, ...change(chunk, index) })),
});

const IDENTITY = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];

export function skinnedQuad(jointCount = 1) {
  const jointNames = Array.from({ length: jointCount }, (_, joint) => `Joint${joint}`);
  const chunk = {
    positions: Float32Array.of(0, 0, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0.5),
    normals: Float32Array.from({ length: 12 }, (_, i) => Number(i % 3 === 2)),
    indices: Uint16Array.of(0, 1, 2, 0, 2, 3),
    skin: {
      influences: 4,
      joints: new Uint16Array(16),
      weights: Float32Array.from({ length: 16 }, (_, i) => Number(i % 4 === 0)),
    },
    morphs: [],
    lodMask: 1,
    renderInScene: true,
    twoSided: false,
  };
  const inverseBindMatrices = Float32Array.from(jointNames.flatMap(() => IDENTITY));
  return { chunks: [chunk], jointNames, inverseBindMatrices, appearances: [] };
}

/** The file after `change(rootNode, editor, root)`, with right checksums and no verification. */
export function withNodes(bytes, change) {
  const file = readCr2w(bytes);
  const editor = new Cr2wEditor(file);
  change(editor.nodeOf(file.root), editor, file.root);
  return editor.finish();
}
