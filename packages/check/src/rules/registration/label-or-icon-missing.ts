import { depotHash, type LocalizationEntry, readInkAtlas, readLocalization } from '@v/formats';
import { nearNames, type TweakRecord } from '@v/resolver';
import { groupBy } from '../../collect.js';
import { attempt } from '../../survey/mod-files.js';
import type { Look, Survey } from '../../survey/survey.js';
import { isGamePath } from '../../survey/territory.js';
import { renameTo } from '../../words.js';
import { fieldPlace } from '../places.js';
import type { Fault, Rule } from '../rule.js';
import { hasBrokenXl } from './factories.js';

/** The game's keys are numbers, or words joined by hyphens. */
const GAME_KEY = /^\d+$|^[A-Z]\w*-\w/;

async function* missingLabels(survey: Survey): AsyncIterable<Fault> {
  const { game, files, items, territory } = survey;
  const listed = files.xlFiles.flatMap(({ xl, file }) =>
    xl.onscreens.flatMap(({ paths }) => paths.map((path) => ({ ...path, file }))),
  );
  const lost = listed.filter(({ text }) => !game.resources.exists(text));
  for (const { text: name, file, line } of lost) {
    const near = territory.near(name);
    yield {
      file,
      line,
      name,
      near,
      fix: renameTo(near),
      message: `The texts ${name} do not exist.`,
    };
  }
  const keys = new Map<string, { file: string; entry: LocalizationEntry; isListed: boolean }>();
  for (const file of files.paths('json')) {
    const entries = (await attempt(game.resources.decode(file, readLocalization))) ?? [];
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
        message,
        fix: 'Set each primaryKey to 0.',
      };
    }
  }
  for (const { record, looks } of items) {
    for (const field of ['displayName', 'localizedDescription']) {
      const name = record.get(field, 'locKey');
      const own = keys.get(name ?? '');
      if (own?.isListed && !own.entry.femaleVariant) {
        const message = `The text "${name}" has no femaleVariant, which is what every V falls back to.`;
        yield {
          file: own.file,
          field: 'femaleVariant',
          name,
          looks,
          message,
          fix: 'Put the text in femaleVariant.',
        };
      }
      if (
        !name ||
        own?.isListed ||
        (await game.label(name)) ||
        lost.length > 0 ||
        hasBrokenXl(survey)
      )
        continue;
      if (own) {
        const message = `No .xl file lists ${own.file}, so its texts are never loaded.`;
        yield {
          file: files.xlFiles.at(0)?.file ?? own.file,
          looks,
          message,
          fix: `List ${own.file} under localization, onscreens, en-us.`,
        };
      } else if (
        !survey.hasGame &&
        (GAME_KEY.test(name) || (territory.isAddOn && keys.size === 0))
      ) {
        survey.leaveUnchecked('label', name);
      } else {
        const near = nearNames(name, keys.keys()).filter(
          (key) => !items.some((item) => item.record.get(field, 'locKey') === key),
        );
        const message = `No text has the key "${name}", so the ${field} is blank.`;
        const fix =
          renameTo(near) ?? "Add an entry with that secondaryKey to the mod's localisation file.";
        yield { ...fieldPlace(survey, record, field), name, near, looks, message, fix };
      }
    }
  }
}

async function* missingIcon(
  survey: Survey,
  icon: TweakRecord,
  looks: readonly Look[],
): AsyncIterable<Fault> {
  const { resources } = survey.game;
  const path = icon.get('atlasResourcePath', 'resource')?.path;
  if (!path) return;
  if (survey.lacks(path)) {
    const near = survey.territory.near(path);
    const message = `The icon atlas ${path} does not exist.`;
    yield {
      ...fieldPlace(survey, icon, 'atlasResourcePath'),
      name: path,
      near,
      looks,
      message,
      fix: renameTo(near),
    };
  }
  if (!survey.files.supplies(path)) return;
  const atlas = await attempt(resources.decode(path, readInkAtlas));
  if (!atlas)
    return yield { file: path, looks, message: `${path} cannot be read as an icon atlas.` };
  if (atlas.texture && survey.lacks(atlas.texture)) {
    yield {
      file: path,
      field: 'texture',
      name: atlas.texture,
      looks,
      message: `Its texture ${atlas.texture} does not exist.`,
    };
  }
  const name = icon.get('atlasPartName', 'name') ?? '';
  const parts = atlas.parts.map((part) => part.name);
  if (parts.includes(name)) return;
  const near = nearNames(name, parts)
    .slice(0, 1)
    .filter((part) => !/\d$/.test(part) || !/\d$/.test(name));
  const message = `${path} has no part "${name}", so the icon is blank.`;
  const fix = renameTo(near) ?? 'Add that part to the atlas, or name one that it has.';
  yield { ...fieldPlace(survey, icon, 'atlasPartName'), name, near, looks, message, fix };
}

export const labelOrIconMissing: Rule = {
  code: 'label-or-icon-missing',
  severity: 'warning',
  summary: 'A name, a description or an icon leads to nothing.',
  fix: 'Ship that file, or correct its path.',
  async *find(survey) {
    yield* missingLabels(survey);
    for (const { record, looks } of survey.items) {
      const reference = record.get('icon', 'record');
      const icon = reference && survey.game.install.tweaks.record(reference.id);
      if (icon) yield* missingIcon(survey, icon, looks);
    }
    for (const record of survey.records)
      if (record.type === 'UIIcon') yield* missingIcon(survey, record, []);
  },
};
