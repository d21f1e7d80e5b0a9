import { faultFromNote } from '../from-notes.js';
import type { Rule } from '../rule.js';

export const refitMissing: Rule = {
  code: 'refit-missing',
  severity: 'info',
  summary: 'A body has no mesh of its own, so the base body’s stands in and may clip.',
  fix: 'Make the refit with vbody refit MOD --to TAG=BODY -o OUT, or link its path to a close one with resource.link.',
  find: ({ notesFor }) =>
    notesFor('refit-missing').map((collected) => ({
      ...faultFromNote(collected),
      message: `${collected.note.missing} does not exist, so the base body's mesh stands in.`,
      cause: 'fallback',
      fix: undefined,
      severity: 'info',
    })),
};
