import { depotHash, type LocalizationEntry, readLocalization } from '@v/formats';
import { groupBy, ifReadable, nearNames } from '@v/resolver/internal';
import { isGamePath } from '../../game-facts.js';
import type { Survey } from '../../survey/survey.js';
import { renameTo } from '../../words.js';
import { fieldPlace } from '../places.js';
import type { Fault } from '../rule.js';
import { controlProblems, hasBrokenXl } from './control-problems.js';

/** The game's keys are numbers, or words joined by hyphens. */
const GAME_KEY = /^\d+$|^[A-Z]\w*-\w/;

const LABEL_FIELDS = ['displayName', 'localizedDescription'];

/** Texts that are absent, unlisted or empty. */
export async function* missingLabels(survey: Survey): AsyncIterable<Fault> {
  const { game, files, items, missingFiles } = survey;
  const listed = files.xlFiles.flatMap(({ xl, file }) =>
    xl.onscreens.flatMap(({ paths }) => paths.map((path) => ({ ...path, file }))),
  );
  const lost = listed.filter(({ text }) => !game.resources.exists(text));
  for (const { text: name, file, line } of lost) {
    const near = missingFiles.near(name);
    yield {
      file,
      line,
      name,
      cause: 'no-file',
      near,
      fix: renameTo(near),
      message: `The texts ${name} do not exist.`,
    };
  }
  const keys = new Map<string, { file: string; entry: LocalizationEntry; isListed: boolean }>();
  for (const file of files.paths('json')) {
    const entries = (await ifReadable(game.resources.decode(file, readLocalization))) ?? [];
    const isListed =
      isGamePath(file) || listed.some(({ text }) => depotHash(text) === depotHash(file));
    for (const entry of entries) {
      if (isListed || !keys.has(entry.secondaryKey))
        keys.set(entry.secondaryKey, { file, entry, isListed });
    }
    for (const [key, same] of groupBy(entries, ({ primaryKey }) => primaryKey)) {
      if (key === 0n || same.length < 2 || !isListed) continue;
      const message = `${same.length} entries have the primaryKey ${key}, so they replace each other.`;
      yield {
        file,
        field: 'primaryKey',
        name: String(key),
        cause: 'same-key',
        message,
        fix: 'Set each primaryKey to 0.',
      };
    }
  }
  const areTextsLost =
    lost.length > 0 ||
    hasBrokenXl(survey) ||
    controlProblems(survey).some(({ problem }) => problem === 'unknown-language');
  const keysInUse = new Set(
    items.flatMap(({ record }) => LABEL_FIELDS.map((field) => record.get(field, 'locKey'))),
  );
  const unusedKeys = [...keys.keys()].filter((key) => !keysInUse.has(key));
  for (const { record, looks } of items) {
    for (const field of LABEL_FIELDS) {
      const name = record.get(field, 'locKey');
      const own = keys.get(name ?? '');
      if (own?.isListed && !own.entry.femaleVariant) {
        const message = `The text "${name}" has no femaleVariant, which is what every V falls back to.`;
        yield {
          file: own.file,
          field: 'femaleVariant',
          name,
          cause: 'no-fallback',
          looks,
          message,
          fix: 'Put the text in femaleVariant.',
        };
      }
      if (!name || own?.isListed || areTextsLost || (await game.label(name))) continue;
      if (own) {
        const message = `No .xl file lists ${own.file}, so its texts are never loaded.`;
        yield {
          file: files.xlFiles.at(0)?.file ?? own.file,
          looks,
          message,
          fix: `List ${own.file} under localization, onscreens, en-us.`,
        };
      } else if (!survey.hasGame && (GAME_KEY.test(name) || (files.isAddOn && keys.size === 0))) {
        survey.unchecked.add('label', name);
      } else {
        const near = nearNames(name, unusedKeys);
        const message = `No text has the key "${name}", so the ${field} is blank.`;
        const fix =
          renameTo(near) ?? "Add an entry with that secondaryKey to the mod's localisation file.";
        yield {
          ...fieldPlace(survey, record, field),
          name,
          cause: `no-key ${field}`,
          near,
          looks,
          message,
          fix,
        };
      }
    }
  }
}
