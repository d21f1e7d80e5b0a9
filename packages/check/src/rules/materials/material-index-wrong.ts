import { groupBy } from '@v/resolver/internal';
import { listed } from '../../words.js';
import { faultFromNote } from '../from-notes.js';
import type { Rule } from '../rule.js';

export const materialIndexWrong: Rule = {
  code: 'material-index-wrong',
  severity: 'error',
  summary:
    "A material entry's index is out of range or reused, its name is repeated, or both kinds of list are filled.",
  fix: 'Number the entries from 0, in the order of the local or the external materials.',
  *find(survey) {
    const notes = survey.notesFor('material-index-wrong');
    yield* notes.map(faultFromNote);
    const noted = new Set(notes.map(({ note }) => 'entry' in note && `${note.file} ${note.entry}`));
    for (const { path: file, file: stored } of survey.meshes) {
      if (stored.kind !== 'mesh') continue;
      const { materialEntries: entries, localMaterialCount, externalMaterials } = stored;
      const place = { file, field: 'materialEntries', severity: 'warning' } as const;
      for (const { name, index, isLocal } of entries) {
        const isNoted = noted.has(`${file} ${name}`);
        if (isNoted || index < (isLocal ? localMaterialCount : externalMaterials.length)) continue;
        yield {
          ...place,
          name,
          cause: 'past-end',
          message: `The entry "${name}" has an index past the end of its list, though nothing uses it yet.`,
        };
      }
      for (const same of groupBy(entries, ({ index, isLocal }) => `${isLocal} ${index}`).values()) {
        const name = listed(same.map((entry) => `"${entry.name}"`));
        if (same.length > 1)
          yield {
            ...place,
            name,
            cause: 'same-index',
            message: `The entries ${name} have the same index, so they are one material.`,
          };
      }
      for (const [name, same] of groupBy(entries, (entry) => entry.name)) {
        if (same.length < 2 || name === '') continue;
        yield {
          ...place,
          name,
          cause: 'same-name',
          fix: 'Give each entry a name of its own.',
          message: `Several entries are named "${name}", and only one can be used.`,
        };
      }
      if (stored.mixesMaterialLists) {
        yield {
          ...place,
          fix: 'Keep one of the two lists.',
          message:
            'Both the plain and the preload list of materials are filled, and the indexes can mean only one.',
        };
      }
    }
  },
};
