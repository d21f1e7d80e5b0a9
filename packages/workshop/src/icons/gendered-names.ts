// An item with no `iconPath` gets the icon record whose name the game puts together from its
// fields. That is the only way to give each gender an icon of its own.
import type { Gender } from '@v/body-plan';
import { tweakId } from '@v/formats';
import type { Tweaks } from '@v/resolver';
import {
  type ModItem,
  parseDynamicName,
  STAND_INS,
  statesOver,
  SUFFIX_RECORDS,
  suffixValues,
  unique,
} from '@v/resolver/internal';

const FIELD = 'appearanceSuffixes';
export const GENDER_SUFFIX = 'itemsFactoryAppearanceSuffix.Gender';
/** Its values are the names of body mods, which cannot all be listed. */
const BODY_SUFFIX = 'itemsFactoryAppearanceSuffix.BodyType';

export interface GenderedNames {
  /** Without `UIIcon.`: one for each state that V can be in. */
  readonly names: Readonly<Record<Gender, readonly string[]>>;
  /** They hold once the item's suffixes are set to the gender alone. */
  readonly setsSuffix: boolean;
}

/** The item's suffixes, if the gender is among them and every value of each is known. */
function ownSuffixes({ record }: ModItem): string[] | undefined {
  const flat = record.flat(FIELD, 'records');
  if (!flat || flat.origins.some(({ mod }) => mod === STAND_INS)) return undefined;
  const names = flat.value.flatMap(({ id }) =>
    SUFFIX_RECORDS.filter((name) => tweakId(name) === id && name !== BODY_SUFFIX),
  );
  return names.length === flat.value.length && names.includes(GENDER_SUFFIX) ? names : undefined;
}

/** ArchiveXL ignores a dynamic item's suffixes. But `!append` and its like outlast any assignment. */
const maySetSuffixes = (tweaks: Tweaks, { record, appearanceName }: ModItem): boolean =>
  parseDynamicName(appearanceName) !== undefined &&
  !tweaks
    .editsOf(record.id)
    .some(
      ({ field, value }) =>
        field === FIELD && value.kind === 'list' && value.items.some(({ tag }) => tag),
    );

/** The names that the game looks an item's icon up by. Nothing where they are in doubt. */
export function genderedNames(tweaks: Tweaks, item: ModItem): GenderedNames | undefined {
  const own = ownSuffixes(item);
  const [tag = '', ...moreTags] = item.record.get('visualTags', 'names') ?? [];
  if (moreTags.length > 0 || !(own || maySetSuffixes(tweaks, item))) return undefined;
  const start = `clothing_${item.entityName}_${item.appearanceName.replace(/[!+]/g, '')}`;
  const namesFor = (gender: Gender): string[] =>
    unique(
      statesOver(['camera', 'feet', 'sleeves', 'arms', 'hairType'], { gender }).map((state) =>
        [start, ...suffixValues(own ?? [GENDER_SUFFIX], state), tag].join('_'),
      ),
    );
  return { names: { female: namesFor('female'), male: namesFor('male') }, setsSuffix: !own };
}
