import type { SampleModName } from '../install/names.js';
import { bodyMod } from './body-mod.js';
import { draftMod } from './draft-mod.js';
import { pack, type Unpacked } from './mod.js';
import { playsuitMod } from './playsuit-mod.js';

const MODS: Readonly<Record<SampleModName, () => Unpacked>> = {
  curvy_body: () => bodyMod('female', 'Curvy'),
  stocky_body: () => bodyMod('male', 'Stocky'),
  playsuit: playsuitMod,
  draft: draftMod,
};

/**
 * A mod for the sample game that is not installed in it, as the files of a download by path.
 *
 * @example
 * const mods = [memoryFolder('curvy_body', sampleMod('curvy_body'))];
 * const game = await mountGame({ ...sampleInstall(), mods });
 */
export const sampleMod = (name: SampleModName): Map<string, Uint8Array> => pack(MODS[name]());
