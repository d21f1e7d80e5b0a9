import type { Mesh } from '@v/formats';
import {
  writeAppearances,
  writeEntity,
  writeFactory,
  writeLocalization,
  type ComponentInput,
} from '@v/formats/write';
import type { Gender } from '../catalogue-types.js';
import { titleOf } from '../install/labels.js';
import { GENDERS, type Resources, writeWithMaterials } from '../install/sample-depot.js';
import type { Unpacked } from './mod.js';

/** One part entity of an item. */
export interface ItemPart {
  readonly components: readonly ComponentInput[];
  readonly visualTags: readonly string[];
}

/** An item with ArchiveXL's dynamic appearance: one definition serves every variant. */
export interface DynamicItem {
  /** Its records are `Items.<name>_<variant>`. */
  readonly name: string;
  readonly base: string;
  readonly outfitSlot: string;
  /** Each variant's label. */
  readonly variants: Readonly<Record<string, string>>;
  /** The definition's tags, such as `HighHeels`. */
  readonly tags?: readonly string[];
  /** By file name. */
  readonly parts: Readonly<Record<string, ItemPart>>;
}

export interface ItemMod {
  /** The name of its archive, `.xl` and tweak file. */
  readonly name: string;
  /** Its depot folder. */
  readonly folder: string;
  readonly items: readonly DynamicItem[];
  /** Its meshes and textures. */
  readonly resources: Resources;
  /** Further lines of its `.xl`. */
  readonly xl?: string;
}

/** A mesh that follows the item's variant. `geometry` may hold `{gender}` and `{body}`. */
export const variantMesh = (name: string, id: bigint, geometry: string): ComponentInput => ({
  name,
  id,
  drawable: { geometry: `*${geometry}`, meshAppearance: '*{variant}', skinning: 'root' },
});

/** A mesh for each gender, at a path that holds `{gender}`. */
export const genderedMeshes = (path: string, mesh: (gender: Gender) => Mesh): Resources =>
  new Map(
    GENDERS.map((gender) => [
      path.replace('{gender}', gender === 'female' ? 'w' : 'm'),
      () => writeWithMaterials(mesh(gender)),
    ]),
  );

const records = ({
  name,
  base,
  outfitSlot,
  variants,
}: DynamicItem): string => `Items.${name}_$(variant):
  $base: Items.${base}
  $instances:
${Object.keys(variants)
  .map((variant) => `    - { variant: ${variant} }\n`)
  .join('')}  entityName: ${name}
  appearanceName: ${name}_!$(variant)
  displayName: ${name}_$(variant)
  placementSlots:
    - !append OutfitSlots.${outfitSlot}
`;

/** A clothing mod as modders ship one: an archive, an `.xl` and a tweak file. */
export function itemMod({ name, folder, items, resources: assets, xl = '' }: ItemMod): Unpacked {
  const resources: Resources = new Map(assets);
  const add = (file: string, bytes: Uint8Array): string => {
    resources.set(`${folder}\\${file}`, bytes);
    return `${folder}\\${file}`;
  };
  const roots = items.map((item) => {
    const partsValues = Object.entries(item.parts).map(([file, part]) =>
      add(`${file}.ent`, writeEntity(part)),
    );
    const look = `${item.name}_`;
    const stem = Object.keys(item.parts)[0];
    const definitions = [{ name: look, partsValues, visualTags: item.tags ?? [] }];
    const appearanceResource = add(`${stem}.app`, writeAppearances({ definitions }));
    const root = writeEntity({
      visualTags: ['DynamicAppearance'],
      appearances: [{ name: look, appearanceResource, appearanceName: '' }],
    });
    return { name: item.name, path: add(items.length > 1 ? `${stem}_root.ent` : 'root.ent', root) };
  });
  const labels = items.flatMap((item) =>
    Object.entries(item.variants).map(([variant, femaleVariant]) => ({
      secondaryKey: `${item.name}_${variant}`,
      femaleVariant,
    })),
  );
  const archive = `archive/pc/mod/${name}.archive`;
  return {
    archives: { [archive]: resources },
    texts: {
      [`${archive}.xl`]: `factories:
  - ${add('factory.csv', writeFactory(roots))}
localization:
  onscreens:
    en-us: ${add('labels.json', writeLocalization(labels))}
${xl}`,
      [`r6/tweaks/${folder}/${name}.yaml`]: items.map(records).join('\n'),
    },
  };
}

/** A label for each of a part's colourways, such as "Teal playsuit". */
export const labelled = (variants: readonly string[], noun: string): Record<string, string> =>
  Object.fromEntries(variants.map((name) => [name, `${titleOf(name)} ${noun}`]));
