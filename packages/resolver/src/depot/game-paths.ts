import { normalizeDepotPath } from '@v/formats/internal';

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
