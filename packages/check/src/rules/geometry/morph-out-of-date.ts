import { attempt } from '../../survey/mod-files.js';
import { listed } from '../../words.js';
import type { Rule } from '../rule.js';

export const morphOutOfDate: Rule = {
  code: 'morph-out-of-date',
  severity: 'warning',
  summary:
    'A `.morphtarget` has other chunks or vertices than its base mesh, or has lost its targets.',
  fix: 'Import the mesh, and then the morph target, from the same model.',
  async *find({ meshes, game }) {
    for (const { path: file, geometry, mesh, looks } of meshes) {
      if (geometry.kind !== 'morphtarget' || geometry.chunks.length === 0) continue;
      const base = geometry.mesh
        ? await attempt(game.resources.geometry(geometry.mesh))
        : undefined;
      const [own, based] = [geometry, base].map(
        (one) => one?.chunks.map(({ vertexCount }) => vertexCount) ?? [],
      );
      if (based.length > 0 && own.join() !== based.join()) {
        const message = `Its chunks have ${listed(own)} vertices, and those of its base mesh ${geometry.mesh} have ${listed(based)}.`;
        yield { file, field: 'baseMesh', looks, message };
      }
      const moves = mesh.chunks.some(({ morphs }) =>
        morphs.some(({ vertices }) => vertices.length > 0),
      );
      if (geometry.morphNames.length > 0 && !moves) {
        yield { file, field: 'targets', looks, message: 'None of its targets moves a vertex.' };
      }
    }
  },
};
