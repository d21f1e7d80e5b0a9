import type { Rule } from '../rule.js';
import { missingMesh } from './variant-mesh-missing.js';

export const baseBodyMissing: Rule = {
  code: 'base-body-missing',
  severity: 'error',
  summary: 'A `{body}` or `{gender}` path has no mesh for the base body of one gender.',
  fix: 'Ship that mesh, or link the path to another with resource.link. vbody refit can make it from a refit.',
  find: (survey) =>
    survey.notesFor('base-body-missing').map((collected) => missingMesh(survey, collected)),
};
