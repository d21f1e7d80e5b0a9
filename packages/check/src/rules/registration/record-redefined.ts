import type { YamlNode } from '@v/formats';
import { groupBy, isLateTweakFile, STAND_INS } from '@v/resolver/internal';
import { listed } from '../../words.js';
import type { Rule } from '../rule.js';

/** Two entries that set these differently are two items under one name, and no mere edit. */
const IDENTITY_FIELDS = ['entityName', 'appearanceName'];

/** What an add-on with new icons is meant to override. */
const ICON_FIELDS = ['icon', 'iconPath', 'appearanceSuffixes'];

const textOf = (node: YamlNode): string =>
  JSON.stringify(node, (key, value) => (key === 'line' ? undefined : value));

/** A list of operators adds to what others set. */
const isAssignment = (node: YamlNode): boolean =>
  node.kind !== 'list' || node.items.every(({ tag }) => tag === '');

export const recordRedefined: Rule = {
  code: 'record-redefined',
  severity: 'warning',
  summary: 'Two tweak files, or two instances, give one record different values.',
  fix: 'Delete the stale file, or give one of the two records another name.',
  *find({ game, files, records }) {
    for (const { id, name = '' } of records) {
      const edits = game.install.tweaks
        .editsOf(id)
        .filter(({ value, mod }) => isAssignment(value) && mod !== STAND_INS);
      const byField = groupBy(
        edits.filter(({ field, file }) => !(ICON_FIELDS.includes(field) && isLateTweakFile(file))),
        ({ field }) => field,
      );
      const conflicts = [...byField].flatMap(([field, writes]) => {
        const own = writes.findLast(({ mod }) => mod === files.mod.name);
        const rival = writes.find(
          (other) =>
            own &&
            (other.file !== own.file || IDENTITY_FIELDS.includes(field)) &&
            textOf(other.value) !== textOf(own.value),
        );
        return own && rival ? { field, own, rival } : [];
      });
      if (conflicts.length === 0) continue;
      const [{ own, rival }] = conflicts;
      const fields = listed(conflicts.map(({ field }) => field));
      const where = rival.file === own.file ? 'by another entry of this file' : `in ${rival.file}`;
      const message = `${name} is also defined ${where}, with another ${fields}. Only one of them counts.`;
      yield { file: own.file, line: own.line, name, cause: `${where} ${fields}`, message };
    }
  },
};
