import type { Note } from '@v/body-plan';
import { decodeText, MAX_YAML_BYTES } from '@v/formats/internal';
import type { SourceFile } from '../files.js';
import { GAME_PATHS } from '../game-folder.js';
import { type Layer, LayeredFolder } from '../layered-folder.js';
import type { ModLayout } from './mod-layout.js';

/** Notepad adds `.txt` to a name without showing it. */
const CONTROL_FILE = /(?:\.(xl|ya?ml|tweak))?(\.txt)?$/i;
/** Where each kind is found. Plugins and scripts register files in their own folders. */
const XL_HOMES = /^(?:archive\/pc\/mod|mods\/[^/]+\/archives|red4ext|bin)\//i;
const TWEAK_HOMES = /^(?:r6\/tweaks|mods\/[^/]+\/tweaks|red4ext|bin)\//i;
/** Mods also ship YAML that is settings, sounds or notes. */
const TWEAK_TEXT = /^\s*(?:\$(?:base|type|instances)\s*:|Items\.)/m;

/** A `.txt` that was meant as either kind. A readme lists record names too, but never these keys. */
const RECORD_TEXT = /^\s+\$(?:base|type)\s*:/m;
const XL_TEXT = /^(?:factories|localization|resource|customizations)\s*:/m;

async function holds(source: SourceFile, text: RegExp): Promise<boolean> {
  try {
    return source.size() <= MAX_YAML_BYTES && text.test(decodeText(await source.read()));
  } catch {
    // No framework loads this file, so failing to read it is no fault of the mod.
    return false;
  }
}

/** Notes for a mod's `.xl` and tweak files that lie where, or are named as, no framework finds. */
export async function findMisplaced({ overlays }: ModLayout, mod: string): Promise<Note[]> {
  const layers = overlays.map((folder): Layer => ({ folder, owner: {} }));
  const found = (await new LayeredFolder(layers, []).walk()).flatMap(({ path, source }) => {
    const [, extension, added] = CONTROL_FILE.exec(path) ?? [];
    if (!(extension || added) || /(?:^|\/)\.[^/]*\//.test(path)) return [];
    const isXl = extension ? extension.toLowerCase() === 'xl' : XL_HOMES.test(path);
    return {
      path,
      source,
      isXl,
      added,
      isPlain: !extension,
      atHome: (isXl ? XL_HOMES : TWEAK_HOMES).test(path),
    };
  });
  // A file that lies loose at the top is in the overlays twice: there, and where it belongs.
  const loaded = found.filter(({ atHome, added }) => atHome && !added);
  const locations = new Set(loaded.map(({ source }) => source.location));
  const notes: Note[] = [];
  for (const { path, source, isXl, added, isPlain, atHome } of found) {
    if (locations.has(source.location)) continue;
    // Beside a file that loads, a plain `.txt` is a spare copy or a template.
    if (isPlain && (!atHome || loaded.some((other) => other.isXl === isXl))) continue;
    if (isPlain && !(await holds(source, isXl ? XL_TEXT : RECORD_TEXT))) continue;
    const isYaml = /\.ya?ml(?:\.txt)?$/i.test(path);
    if (isYaml && !atHome && !(await holds(source, TWEAK_TEXT))) continue;
    const belongs = isXl ? GAME_PATHS.mod : GAME_PATHS.tweaks;
    const fault = added ? `its name ends in ${added}` : `it lies outside ${belongs}`;
    notes.push({
      code: 'file-misplaced',
      file: source.location,
      mod,
      cause: added ? 'extension' : 'folder',
      belongs,
      message: `${isXl ? 'ArchiveXL' : 'TweakXL'} never reads this file: ${fault}.`,
    });
  }
  return notes;
}
