import type { Gender } from '@v/body-plan';
import type { Tweaks } from '@v/resolver';
import type { ModItem } from '@v/resolver/internal';
import { block, quoted } from '../add-on/yaml-lines.js';
import type { AtlasPlace } from './atlas.js';
import { GENDER_SUFFIX, genderedNames } from './gendered-names.js';

/** An item with its one icon, or with one for each gender. */
export interface IconedItem {
  readonly item: ModItem;
  readonly icons: readonly { readonly gender: Gender; readonly place: AtlasPlace }[];
}

const iconRecord = ([name, { atlas, part }]: readonly [string, AtlasPlace]): string[] =>
  block(`UIIcon.${name}`, [
    '$type: UIIcon',
    `atlasResourcePath: ${quoted(atlas)}`,
    `atlasPartName: ${quoted(part)}`,
  ]);

/**
 * The TweakXL file that gives items their icons, and the items that had to share one between the
 * genders. The game reads `iconPath`, which a mod's inline `icon` fills, so every item sets both.
 */
export function iconTweaks(
  tweaks: Tweaks,
  items: readonly IconedItem[],
  addOn: string,
): { text: string; ungendered: string[] } {
  const records = new Map<string, AtlasPlace>();
  const ungendered: string[] = [];

  function genderedFields({ item, icons }: IconedItem): string[] | undefined {
    const found = genderedNames(tweaks, item);
    if (!found) return undefined;
    const wanted = icons.flatMap(({ gender, place }) =>
      found.names[gender].map((name) => ({ name, place })),
    );
    // The variants `a+bc` and `ab+c` come to the same name.
    if (wanted.some(({ name, place }) => (records.get(name) ?? place) !== place)) return undefined;
    for (const { name, place } of wanted) records.set(name, place);
    return [
      `icon: ${quoted(`UIIcon.${wanted[0].name}`)}`,
      "iconPath: ''",
      ...(found.setsSuffix ? [`appearanceSuffixes: [${GENDER_SUFFIX}]`] : []),
    ];
  }

  function sharedFields({ item, icons: [{ place }, other] }: IconedItem): string[] {
    if (other) ungendered.push(item.name);
    const name = `${addOn}_${place.part}`;
    records.set(name, place);
    return [`icon: UIIcon.${name}`, `iconPath: ${name}`];
  }

  const entries = items.flatMap((one) =>
    block(one.item.name, (one.icons.length > 1 && genderedFields(one)) || sharedFields(one)),
  );
  const lines = [...[...records].flatMap(iconRecord), '', ...entries, ''];
  return { text: lines.join('\n'), ungendered };
}
