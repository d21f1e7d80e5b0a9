// What is known of the game without its files.
export { GAME_ROOTS, isGamePath } from '@v/resolver/internal';

/** Without one of these fields of its record an item is lost; without another, its label or slot. */
export const VITAL_FIELDS: readonly string[] = [
  '$base',
  '$type',
  '$instances',
  'entityName',
  'appearanceName',
];

/** Components of the player that clothes may bind to. */
// prettier-ignore
export const PLAYER_BINDINGS: readonly string[] = [
  'root', 'deformations', 'face_rig', 'shadow', 'breasts', 'slots', 'ItemAttachmentSlots',
  'Item_Attachment_Slot',
];

/** Visual tags with a meaning, besides those that mask chunks, hide an area or set a size. */
// prettier-ignore
export const OTHER_TAGS: readonly string[] = [
  'DynamicAppearance', 'EmptyAppearance:FPP', 'EmptyAppearance:Male', 'EmptyAppearance:Female',
  'force_FlatFeet', 'force_Hair', 'hide_Hair', 'hide_T1part',
];

/** The name of a component that one of the game's own garments has, as `t1_004_pma_tshirt`. */
export const GAME_COMPONENT_NAME = /^[a-z][a-z\d]_\d{3}_p?[wm][a-z]?_/;

/** Each gender's body, under the name of its component. */
export const BODY_MESHES = {
  female:
    'base\\characters\\common\\player_base_bodies\\player_female_average\\t0_000_pwa_base__full.mesh',
  male: 'base\\characters\\common\\player_base_bodies\\player_man_average\\t0_000_pma_base__full.mesh',
} as const;
