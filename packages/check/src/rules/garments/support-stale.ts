import { findStaleGarmentData } from '@v/formats';
import { chunksNamed } from '../../words.js';
import type { Rule } from '../rule.js';

export const supportStale: Rule = {
  code: 'support-stale',
  severity: 'error',
  summary: "A mesh's garment parameters describe other geometry than it draws.",
  fix: 'Import the mesh again with garment support on, or delete its garment parameters.',
  *find({ meshes }) {
    for (const { path, file, mesh, looks, isLive } of meshes) {
      const stale = file.kind === 'mesh' && isLive ? findStaleGarmentData(file, mesh) : [];
      if (stale.length === 0) continue;
      // Vertices that have only moved are squeezed a little wrongly; a wrong count tears the mesh.
      const torn = stale.find(({ cause }) => !cause.includes(' mm '));
      const { chunk, cause } = torn ?? stale[0];
      const message = `The garment data of ${chunksNamed(stale.map((one) => one.chunk))} is out of date. For chunk ${chunk}, ${cause}.`;
      yield {
        file: path,
        field: 'parameters',
        looks,
        message,
        severity: torn && looks.length > 0 ? 'error' : 'warning',
      };
    }
  },
};
