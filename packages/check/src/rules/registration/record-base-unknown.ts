import {
  GENERIC_BASES,
  groupBy,
  isStandIn,
  misspeltBases,
  nearNames,
  unique,
} from '@v/resolver/internal';
import type { Survey } from '../../survey/survey.js';
import { renameTo } from '../../words.js';
import { fieldPlace } from '../places.js';
import type { Fault, Rule } from '../rule.js';

/** The mod's records that TweakXL drops for their `$base`. */
function* droppedRecords({ game, files, records, hasGame }: Survey): Iterable<Fault> {
  const { tweaks } = game.install;
  const dropped = tweaks.dropped.filter(({ mod }) => mod === files.mod.name);
  const droppedNames = new Set(dropped.map(({ name }) => name));
  const ownBases = unique(records.flatMap(({ name, base }) => (base && name) || []));
  const nearOf = new Map(
    unique(dropped.map(({ base }) => base ?? '')).map((base) => [
      base,
      hasGame ? nearNames(base, [...GENERIC_BASES.keys(), ...ownBases]) : misspeltBases(base),
    ]),
  );
  for (const { name, base = '', file, line, reason, cause } of dropped) {
    // The first record of a chain answers for those based on it, and a name with no dot is no record.
    const isChained = base !== name && droppedNames.has(base);
    if (cause === 'unknown-type' || isChained || !name.includes('.')) continue;
    const fault = {
      file,
      line,
      field: '$base',
      name,
      cause: `${cause} ${base}`,
      message: `TweakXL drops ${name}: ${reason}.`,
    };
    if (cause === 'self-base') {
      yield {
        ...fault,
        fix: 'Remove the $base to edit that record, or give the new one a name of its own.',
      };
    } else if (cause === 'unknown-base' && tweaks.record(base)) {
      yield { ...fault, fix: `Declare ${base} before the records that are based on it.` };
    } else {
      const near = cause === 'unknown-base' ? nearOf.get(base) : [];
      // An entry with no base may edit a record of another mod, which need not be installed.
      yield { ...fault, near, fix: renameTo(near), severity: base ? 'error' : 'warning' };
    }
  }
}

/** Garments whose base is no clothing, or that have none. The game's bases are listed as unchecked. */
function* wrongBases(survey: Survey): Iterable<Fault> {
  const { game, records, items } = survey;
  const { tweaks } = game.install;
  const worn = new Map(items.map((item) => [item.record.id, item]));
  const byLine = groupBy(
    records,
    ({ origins }) => `${origins.at(-1)?.file} ${origins.at(-1)?.line}`,
  );
  // A lone entry with no $base may edit one of the game's items, but `$instances` make new ones.
  const inSeries = new Set([...byLine.values()].filter(({ length }) => length > 1).flat());
  for (const record of records) {
    const { name = '', base } = record;
    const baseRecord = base && tweaks.record(base.id);
    if (isStandIn(record)) survey.unchecked.add('record', name);
    if (baseRecord && isStandIn(baseRecord) && !GENERIC_BASES.has(baseRecord.name ?? '')) {
      survey.unchecked.add('record', baseRecord.name ?? '');
    }
    const isDynamic = record.get('appearanceName', 'name')?.includes('!');
    if (!isDynamic) continue;
    const place = fieldPlace(survey, record, '$base');
    if (base && record.type !== 'Clothing' && !worn.has(record.id)) {
      const message = `${name} has a garment's appearance, but its $base, ${base.name}, is not clothing.`;
      yield { ...place, name, cause: `not-clothing ${base.name}`, message, severity: 'warning' };
    } else if (isStandIn(record) && inSeries.has(record) && worn.get(record.id)?.looks[0].factory) {
      yield {
        ...place,
        name,
        cause: 'no-base',
        message: `${name} is a new record, and has no $base or $type.`,
      };
    }
  }
}

export const recordBaseUnknown: Rule = {
  code: 'record-base-unknown',
  severity: 'error',
  summary: 'A `$base` is misspelt, declared too late, absent, or not clothing.',
  fix: 'Base the item on one of the generic clothing records, such as Items.GenericOuterChestClothing.',
  *find(survey) {
    yield* droppedRecords(survey);
    yield* wrongBases(survey);
  },
};
