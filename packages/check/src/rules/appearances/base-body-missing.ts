import type { Rule } from '../rule.js';
import { isOptional, missingMesh } from './variant-mesh-missing.js';

export const baseBodyMissing: Rule = {
  code: 'base-body-missing',
  severity: 'error',
  summary: 'A `{body}` or `{gender}` path has no mesh for the base body of one gender.',
  fix: 'Ship that mesh, or link the path to another with resource.link. For an item of one gender, add &gender=w or &gender=m to its definition.',
  *find({ noted }) {
    for (const sighting of noted('base-body-missing')) {
      yield { ...missingMesh(sighting), ...(isOptional(sighting) && { severity: 'info' }) };
    }
  },
};
