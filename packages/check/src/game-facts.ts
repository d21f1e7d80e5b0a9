import { normalizeDepotPath } from '@v/formats';

// What is known of the game without its files.

/** The depot's top folders that the game fills. Mods keep folders of their own in them too. */
export const GAME_ROOTS: readonly string[] = ['base', 'ep1', 'dlc'];

/** Top folders that belong to the game or to a framework outright. */
const RESERVED_ROOTS: readonly string[] = ['engine', 'test', 'user', 'archive_xl'];

/** The game's own folders below `base` and `ep1`. */
// prettier-ignore
const GAME_FOLDERS: readonly string[] = [
  'animations', 'characters', 'cinematics', 'entities', 'environment', 'fx', 'gameplay', 'graphics',
  'items', 'journal', 'lighting', 'localization', 'materials', 'media', 'movies', 'open_world',
  'prefabs', 'quest', 'resource', 'resources', 'sound', 'surfaces', 'vehicles', 'weapons',
  'weather', 'workspots', 'worlds',
];

/** Whether a path lies in a folder of the game or of a framework. */
export function isGamePath(path: string): boolean {
  const [root, folder = ''] = normalizeDepotPath(path).split('\\');
  return (
    RESERVED_ROOTS.includes(root) ||
    (GAME_ROOTS.includes(root) && (GAME_FOLDERS.includes(folder) || /^dlc\d/.test(folder)))
  );
}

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
