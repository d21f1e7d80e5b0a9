import { faultOf, type Rule } from '../rule.js';

export const refitMissing: Rule = {
  code: 'refit-missing',
  severity: 'info',
  summary: 'A body has no mesh of its own, so the base body’s stands in and may clip.',
  fix: 'Add the refit, or link its path to a close one with resource.link.',
  find: ({ noted }) =>
    noted('refit-missing').map((sighting) => ({
      ...faultOf(sighting),
      message: `${sighting.note.missing} does not exist, so the base body's mesh stands in.`,
      fix: undefined,
      severity: 'info',
    })),
};
