// Where the stores install the game, and where the game keeps its saves.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { decodeText } from '@v/formats/internal';
import { isGameFolder } from './locations.js';

const FOLDER = 'Cyberpunk 2077';
const STEAM_APP = '1091500';
const GOG_KEY = 'HKLM\\SOFTWARE\\WOW6432Node\\GOG.com\\Games\\1423049311';
const SAVES = 'Saved Games/CD Projekt Red/Cyberpunk 2077';
/** From the home folder: Linux, its Flatpak and Snap builds, and macOS. */
const STEAM_HOMES = [
  '.steam/steam',
  '.local/share/Steam',
  '.var/app/com.valvesoftware.Steam/.local/share/Steam',
  'snap/steam/common/.local/share/Steam',
  'Library/Application Support/Steam',
];

/** Most of the places tried hold nothing, which is no fault. */
function orNone(look: () => string[]): string[] {
  try {
    return look();
  } catch {
    return [];
  }
}

const below = (roots: (string | undefined)[], path: string): string[] =>
  roots.flatMap((root) => (root ? join(root, path) : []));
const entriesOf = (folder: string): string[] =>
  orNone(() => readdirSync(folder).map((name) => join(folder, name)));
const programFiles = (path: string): string[] =>
  below([process.env['ProgramFiles(x86)'], process.env.ProgramFiles], path);

/** The quoted values of a key, in JSON or in Steam's own format, which quotes alike. */
function valuesIn(file: string, key: string): string[] {
  const pattern = new RegExp(`"${key}"[\\s:]*("(?:[^"\\\\]|\\\\.)*")`, 'gi');
  return orNone(() =>
    Array.from(decodeText(readFileSync(file)).matchAll(pattern), ([, text]) => JSON.parse(text)),
  );
}

function registryValue(key: string, name: string): string[] {
  if (process.platform !== 'win32') return [];
  const reg = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'reg.exe');
  return orNone(() => {
    const text = execFileSync(reg, ['query', key, '/v', name], { encoding: 'utf8', stdio: 'pipe' });
    return /REG_SZ\s+(.*\S)/.exec(text)?.slice(1) ?? [];
  });
}

/** The `steamapps` folder of each Steam library. */
function steamLibraries(): string[] {
  const homes = [
    ...registryValue('HKCU\\Software\\Valve\\Steam', 'SteamPath'),
    ...programFiles('Steam'),
    ...STEAM_HOMES.map((path) => join(homedir(), path)),
  ];
  const lists = [
    ...below(homes, 'steamapps/libraryfolders.vdf'),
    ...below(homes, 'config/libraryfolders.vdf'),
  ];
  return below([...homes, ...lists.flatMap((list) => valuesIn(list, 'path'))], 'steamapps');
}

function steamGames(): string[] {
  return steamLibraries().map((library) => {
    const [name = FOLDER] = valuesIn(join(library, `appmanifest_${STEAM_APP}.acf`), 'installdir');
    return join(library, 'common', name);
  });
}

const gogGames = (): string[] => [
  ...registryValue(GOG_KEY, 'path'),
  ...programFiles(`GOG Galaxy/Games/${FOLDER}`),
  ...below([process.env.SystemDrive, homedir()], `/GOG Games/${FOLDER}`),
];

const epicGames = (): string[] =>
  below([process.env.ProgramData], 'Epic/EpicGamesLauncher/Data/Manifests')
    .flatMap(entriesOf)
    .flatMap((manifest) => valuesIn(manifest, 'InstallLocation'));

/** Heroic installs from GOG and Epic, on Linux above all. */
function heroicGames(): string[] {
  const homes = ['.config', '.var/app/com.heroicgameslauncher.hgl/config'];
  const configs = [...homes.map((path) => join(homedir(), path)), process.env.APPDATA];
  return ['gog_store', 'legendaryConfig/legendary']
    .flatMap((store) => below(configs, `heroic/${store}/installed.json`))
    .flatMap((list) => valuesIn(list, 'install_path'));
}

/** The game's folders that Steam, GOG, Epic and Heroic know of on this computer. */
export async function findGameFolders(): Promise<string[]> {
  const found = new Set<string>();
  for (const folder of [...steamGames(), ...gogGames(), ...epicGames(), ...heroicGames()]) {
    if (await isGameFolder(folder)) found.add(realpathSync.native(folder));
  }
  return [...found];
}

/** The folder of the newest save: of the game on Windows or macOS, or under Steam's Proton. */
export function findLatestSave(): string | undefined {
  const proton = `compatdata/${STEAM_APP}/pfx/drive_c/users/steamuser`;
  const folders = [
    ...below([homedir(), ...below(steamLibraries(), proton)], SAVES),
    join(homedir(), `Library/Application Support/CD Projekt Red/${FOLDER}/saves`),
  ];
  const saves = folders.flatMap(entriesOf).flatMap((folder) => {
    const file = join(folder, 'sav.dat');
    return existsSync(file) ? { folder, time: statSync(file).mtimeMs } : [];
  });
  return saves.sort((a, b) => b.time - a.time)[0]?.folder;
}
