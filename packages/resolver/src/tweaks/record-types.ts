import { tweakId, type TweakId } from '@v/formats';
import { recordTypeHash } from '@v/formats/internal';

/** The package whose groups are the record types, and hold each type's default values. */
export const SCHEMA_PACKAGE = 'RTDB';

/** The database stores a type as a hash, so only those that are spelt somewhere can be named. */
const KNOWN_TYPES = [
  'AttachmentSlot',
  'Character',
  'Clothing',
  'ConsumableItem',
  'EquipmentArea',
  'Gadget',
  'Grenade',
  'Item',
  'ItemRecipe',
  'ItemsFactoryAppearanceSuffixBase',
  'ItemType',
  'UIIcon',
  'WeaponItem',
];

/** Only items have these, and `KNOWN_TYPES` holds every type of item. */
export const ITEM_FIELDS = ['entityName', 'placementSlots'];

export const knownTypeNames = (): Map<number, string> =>
  new Map(KNOWN_TYPES.map((type) => [recordTypeHash(type), type]));

/** The group that holds a type's default values. */
export const defaultsOf = (type: string): TweakId => tweakId(`${SCHEMA_PACKAGE}.${type}`);
