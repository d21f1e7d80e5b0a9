import { hashPath } from '@v/formats/internal';
import { writeAppearances, writeEntity, writeFactory, writeLocalization } from '@v/formats/write';

const COLORS = ['black', 'white', 'red', 'green', 'blue', 'gold', 'pink', 'olive'];
/** A generic base and an EquipmentEx slot, so that twelve items can be worn at once. */
export const SLOTS = [
  ['Head', 'Head'],
  ['Head', 'Balaclava'],
  ['Face', 'Mask'],
  ['Face', 'Glasses'],
  ['InnerChest', 'TorsoUnder'],
  ['InnerChest', 'TorsoInner'],
  ['OuterChest', 'TorsoMiddle'],
  ['OuterChest', 'TorsoOuter'],
  ['Leg', 'LegsInner'],
  ['Leg', 'LegsMiddle'],
  ['Leg', 'LegsOuter'],
  ['Foot', 'Feet'],
];

export const itemName = (item, color = COLORS[0]) => `Items.garment${item}_${color}`;

/** A dynamic item in eight colours, as WolvenKit's generator writes one. */
export function tweakFile(item) {
  const [base, slot] = SLOTS[item % SLOTS.length];
  return `${itemName(item, '$(color)')}:
  $base: Items.Generic${base}Clothing
  $instances:
${COLORS.map((color, at) => `    - { color: ${color}, icon: slot_0${at} }`).join('\n')}
  entityName: garment${item}_factory_name
  appearanceName: garment${item}_!$(color)
  displayName: garment${item}_i18n_$(color)
  localizedDescription: garment${item}_i18n_desc
  quality: Quality.Legendary
  placementSlots:
    - !append OutfitSlots.${slot}
  statModifiers:
    - !append Quality.IconicItem
    - !append Character.ScaleToPlayerLevel
    - !append
      $type: ConstantStatModifier
      statType: BaseStats.ItemArmor
      modifierType: Additive
      value: 30.0
  icon:
    atlasResourcePath: garments\\${item}\\preview_icons.inkatlas
    atlasPartName: $(icon)
`.replaceAll('\n', '\r\n');
}

/** One mod's resources and `.xl`: a factory of `items`, each with its chain down to `meshOf(item)`. */
export function clothingMod(mod, items, meshOf) {
  const folder = `modder${mod}\\clothes`;
  const [factory, labels, root, app] = ['factory.csv', 'labels.json', 'root.ent', 'looks.app'].map(
    (name) => `${folder}\\${name}`,
  );
  const part = (item) => `${folder}\\garment${item}.ent`;
  const appearances = items.map((item) => ({
    name: `garment${item}_`,
    appearanceResource: app,
    appearanceName: '',
  }));
  const keys = items.flatMap((item) => COLORS.map((color) => `garment${item}_i18n_${color}`));
  const resources = [
    [
      factory,
      writeFactory(items.map((item) => ({ name: `garment${item}_factory_name`, path: root }))),
    ],
    [labels, writeLocalization(keys.map((key) => ({ secondaryKey: key, femaleVariant: key })))],
    [root, writeEntity({ visualTags: ['DynamicAppearance'], appearances })],
    [
      app,
      writeAppearances({
        definitions: items.map((item) => ({ name: `garment${item}_`, partsValues: [part(item)] })),
      }),
    ],
    ...items.map((item) => {
      const drawable = { ...meshOf(item), skinning: 'root' };
      return [
        part(item),
        writeEntity({
          components: [{ name: `t1_garment${item}`, id: BigInt(2 * item + 2), drawable }],
        }),
      ];
    }),
  ];
  return {
    resources,
    xl: `factories:\r\n  - ${factory}\r\nlocalization:\r\n  onscreens:\r\n    en-us: ${labels}\r\n`,
  };
}

const FILLING = new Uint8Array(1);
let lastHash = 1n;

/** Entries that nothing refers to, with hashes spread as those of real paths are. */
export const fillerEntries = (count) =>
  Array.from({ length: count }, () => {
    lastHash = BigInt.asUintN(64, lastHash * 6364136223846793005n + 1442695040888963407n);
    return [hashPath(lastHash ^ (lastHash >> 32n)), FILLING];
  });
