import { encodeText } from '@v/formats/internal';
import type { Game, GameOptions } from '../game-types.js';
import { createGame } from '../game.js';
import { nearNames } from '../near-names.js';
import type { InstallSources } from '../sources/install.js';
import { memoryFolder } from '../sources/memory.js';
import { mountInstall } from '../sources/mount-install.js';
import type { DroppedRecord, TweakRecord } from '../tweaks/tweaks.js';
import { unique } from './collections.js';
import { GENERIC_BASES } from './wearable.js';

/** The overlay that declares the game's records. Its file's name makes TweakXL read it first. */
export const STAND_INS = "the game's records";
const STAND_IN_FILE = 'r6/tweaks/! game.yaml';
/** A base's real suffixes are unknown. With all of them, any gap that is found is a true one. */
const SUFFIXES = ['Gender', 'Camera', 'Partial', 'HairType'];
/** Real records of the game that differ from a generic base by little more than a word. */
const PLAIN_BASE = /^Items\.(Head|Face|OuterChest|InnerChest|Leg|Foot)?Clothing$/;

/** Whether a record is one of the game's, of which only the name is known. */
export const isStandIn = (record: TweakRecord): boolean =>
  record.origins.some(({ mod }) => mod === STAND_INS);

function declare(name: string): string {
  const slot = GENERIC_BASES.get(name);
  const suffixes = SUFFIXES.map((suffix) => `itemsFactoryAppearanceSuffix.${suffix}`);
  const slots = slot ? `, placementSlots: [AttachmentSlots.${slot}]` : '';
  const type = name.startsWith('Items.') ? 'Clothing' : 'Other';
  return `${JSON.stringify(name)}: { $type: ${type}, appearanceSuffixes: [${suffixes}]${slots} }\n`;
}

/** The generic bases that a name is a misspelling of. The game has no other record so like them. */
export function misspeltBases(name: string): string[] {
  if (GENERIC_BASES.has(name) || PLAIN_BASE.test(name)) return [];
  const known = [...GENERIC_BASES.keys()];
  const near = nearNames(name, known).filter((base) => Math.abs(base.length - name.length) <= 8);
  if (/generic.*cloth/i.test(name) && near.length === 0) return known.slice(0, -1);
  const isLong = (base: string): boolean => base.includes('Generic');
  const isTypo = (base: string): boolean =>
    isLong(base) ? /gen/i.test(name) : name.length <= base.length + 1 && /o.*f|tfit/i.test(name);
  return near.filter(isTypo);
}

/** The names that dropped records need, where those may be the game's or another mod's. */
function missingRecords(dropped: readonly DroppedRecord[], game: Game): string[] {
  const { tweaks } = game.install;
  const cloned = new Set(dropped.flatMap(({ name, base }) => (base ? name : [])));
  return unique(
    dropped.flatMap(({ name, base, cause }) => (cause === 'unknown-type' ? [] : (base ?? name))),
  ).filter(
    (name) =>
      name.includes('.') &&
      !cloned.has(name) &&
      !tweaks.record(name)?.base &&
      misspeltBases(name).length === 0,
  );
}

/** Mounts mods with no game. The records that they build on are declared by name alone. */
export async function mountWithoutGame(
  sources: InstallSources,
  options: GameOptions = {},
): Promise<Game> {
  const names = [...GENERIC_BASES.keys()];
  const install = await mountInstall(async () => {
    const files = new Map([[STAND_IN_FILE, encodeText(names.map(declare).join(''))]]);
    const folder = memoryFolder(STAND_INS, files, `${STAND_INS} ${names.length}`);
    return { ...sources, overlays: [...(sources.overlays ?? []), { name: STAND_INS, folder }] };
  }, options);
  const game = createGame(install, options);
  const missing = missingRecords(install.tweaks.dropped, game);
  if (missing.length === 0) return game;
  for (const name of missing) names.push(name);
  return game.reopen();
}
