import { readInkAtlas } from '@v/formats';
import type { TweakRecord } from '@v/resolver';
import { ifReadable, type ItemLook, nearNames } from '@v/resolver/internal';
import type { Survey } from '../../survey/survey.js';
import { renameTo } from '../../words.js';
import { fieldPlace } from '../places.js';
import type { Fault } from '../rule.js';

const MAKE_ICONS = 'Make the icons with vbody icons MOD -o OUT';

async function* missingIcon(
  survey: Survey,
  icon: TweakRecord,
  looks: readonly ItemLook[],
): AsyncIterable<Fault> {
  const { resources } = survey.game;
  const path = icon.get('atlasResourcePath', 'resource')?.path;
  if (!path) return;
  if (survey.missingFiles.isMissing(path)) {
    const near = survey.missingFiles.near(path);
    const message = `The icon atlas ${path} does not exist.`;
    yield {
      ...fieldPlace(survey, icon, 'atlasResourcePath'),
      name: path,
      cause: 'no-atlas',
      near,
      looks,
      message,
      fix: renameTo(near) ?? `${MAKE_ICONS}, or correct the path.`,
    };
  }
  if (!survey.files.supplies(path)) return;
  const atlas = await ifReadable(resources.decode(path, readInkAtlas));
  if (!atlas) {
    const message = `${path} cannot be read as an icon atlas.`;
    return yield { file: path, looks, message, fix: `${MAKE_ICONS}.` };
  }
  if (atlas.texture && survey.missingFiles.isMissing(atlas.texture)) {
    yield {
      file: path,
      field: 'texture',
      name: atlas.texture,
      cause: 'no-texture',
      looks,
      message: `Its texture ${atlas.texture} does not exist.`,
      fix: `${MAKE_ICONS}, or ship that texture.`,
    };
  }
  const name = icon.get('atlasPartName', 'name') ?? '';
  const parts = atlas.parts.map((part) => part.name);
  if (parts.includes(name)) return;
  const near = nearNames(name, parts)
    .slice(0, 1)
    .filter((part) => !/\d$/.test(part) || !/\d$/.test(name));
  const message = `${path} has no part "${name}", so the icon is blank.`;
  const fix = renameTo(near) ?? `${MAKE_ICONS}, or name a part that the atlas has.`;
  yield {
    ...fieldPlace(survey, icon, 'atlasPartName'),
    name,
    cause: `no-part ${path}`,
    near,
    looks,
    message,
    fix,
  };
}

/** The icons that the mod's items use, and its other icon records, that lead to no picture. */
export async function* missingIcons(survey: Survey): AsyncIterable<Fault> {
  const { tweaks } = survey.game.install;
  // Every icon that was ever set on an item. One that it no longer has was replaced by another mod.
  const assigned = new Set<string>();
  for (const { record, looks } of survey.items) {
    const reference = record.get('icon', 'record');
    const icon = reference && tweaks.record(reference.id);
    if (icon) yield* missingIcon(survey, icon, looks);
    for (const { field, value } of tweaks.editsOf(record.id))
      if (field === 'icon' && value.kind === 'scalar') assigned.add(value.text);
  }
  for (const record of survey.records) {
    if (record.type === 'UIIcon' && !assigned.has(record.name ?? ''))
      yield* missingIcon(survey, record, []);
  }
}
