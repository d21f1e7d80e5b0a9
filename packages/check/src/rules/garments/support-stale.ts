import { findStaleGarmentData } from '@v/formats/internal';
import { chunksNamed } from '../../words.js';
import type { Rule } from '../rule.js';

export const supportStale: Rule = {
  code: 'support-stale',
  severity: 'error',
  summary: "A mesh's garment parameters describe other geometry than it draws.",
  fix: 'Strip the parameters with vbody support INPUT --remove -o OUT, and then make new ones with vbody support.',
  *find({ drawnGeometry }) {
    for (const { path, file, mesh, looks } of drawnGeometry) {
      const stale = file.kind === 'mesh' ? findStaleGarmentData(file, mesh) : [];
      const dropped = mesh.notes?.find(({ code }) => code === 'garment-buffer-dropped');
      if (stale.length === 0) {
        const place = { file: path, field: 'parameters', looks };
        if (dropped) yield { ...place, message: dropped.message, severity: 'warning' };
        continue;
      }
      // Vertices that have only moved are squeezed a little wrongly; a wrong count tears the mesh.
      const torn = stale.find(({ kind }) => kind !== 'moved');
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
