import type { Gender } from '@v/body-plan';
import type { Pixels } from '@v/formats/pixels';
import { uniqueNotes } from '@v/resolver/internal';
import { encode } from 'fast-png';
import { addOnName, packAddOn } from '../add-on/add-on.js';
import { PERMISSION } from '../add-on/deliver.js';
import { WorkshopError } from '../errors.js';
import { isMeshFile, openMod } from '../inputs/input.js';
import { hasGame } from '../inputs/mount.js';
import type { JobOptions, JobResult } from '../job.js';
import { type AtlasPlace, packAtlases } from './atlas.js';
import { pictureNotes, skippedNote, ungenderedNotes } from './icon-notes.js';
import { createPhotographer, type TakePicture } from './photograph.js';
import { takeIcons, type TakenItem } from './take-icons.js';
import { iconTweaks } from './tweak-lines.js';

export interface IconsOptions extends JobOptions {
  readonly takePicture: TakePicture;
  /** An icon's side in pixels, from 16 to 1,024. 160 when absent, as the game's clothing has. */
  readonly size?: number;
}

export interface IconReport extends AtlasPlace {
  readonly record: string;
  /** Absent when the item has one icon. */
  readonly gender?: Gender;
  /** Its path among the `files`. */
  readonly png: string;
}

export interface IconsResult extends Omit<JobResult, 'meshes'> {
  readonly icons: readonly IconReport[];
  /** The paths, among the `files`, of each atlas as a PNG. */
  readonly sheets: readonly string[];
}

const SUFFIX = 'icons';
const SIZE = { least: 16, usual: 160, most: 1024 };

/** Names each image after its first item, in characters that suit a file, a part and a record. */
function nameImages(items: readonly TakenItem[]): Map<Pixels, string> {
  const names = new Map<Pixels, string>();
  const taken = new Set<string>();
  for (const { record, icons: own } of items) {
    for (const { gender, image } of own) {
      if (names.has(image)) continue;
      const stem = `${record.replace(/^Items\./, '')}${own.length > 1 ? `_${gender}` : ''}`
        .replace(/\W/g, '_')
        .toLowerCase();
      let name = stem;
      for (let copy = 2; taken.has(name); copy++) name = `${stem}_${copy}`;
      taken.add(name);
      names.set(image, name);
    }
  }
  return names;
}

function checkOptions({ input }: IconsOptions, size: number): void {
  if (!Number.isInteger(size) || size < SIZE.least || size > SIZE.most) {
    const message = `An icon's size is ${size}; it must be a whole number from ${SIZE.least} to ${SIZE.most}.`;
    throw new WorkshopError('bad-picture', message);
  }
  if (isMeshFile(input)) {
    const message = `${input.location}: icons belong to a mod's items, and a lone mesh has none. Give the mod.`;
    throw new WorkshopError('no-garment', message);
  }
}

/**
 * Makes the inventory icon of each of a mod's items: PNGs, and an add-on with the atlases and the
 * tweak lines. Throws `WorkshopError` if no item can be drawn.
 *
 * @example
 * const { files } = await icons({ input, takePicture: (shot) => takePicture(viewer, shot) });
 */
export async function icons(options: IconsOptions): Promise<IconsResult> {
  const { size = SIZE.usual, layout, sources } = options;
  checkOptions(options, size);
  const mod = await openMod(options);
  const taken = await takeIcons(mod, createPhotographer(options.takePicture, size), options);
  const drawn = taken.filter((one) => one.icons.length > 0);
  const skips = taken.filter((one) => one.icons.length === 0).map(skippedNote);
  if (drawn.length === 0) {
    const cause = skips[0]?.message ?? 'no tweak file of it declares a clothing item.';
    throw new WorkshopError('no-garment', `${mod.files.mod.location}: ${cause}`);
  }

  const addOn = addOnName(mod, SUFFIX).toLowerCase().replaceAll('-', '_');
  const names = nameImages(drawn);
  const images = new Map(Array.from(names, ([image, name]) => [name, image]));
  const { resources, sheets, places } = packAtlases(images, size, `${addOn}\\icons`);
  const items = drawn.map(({ item, icons: own }) => ({
    item,
    icons: own.map(({ gender, image }) => ({ gender, place: places.get(names.get(image)!)! })),
  }));
  const { text: tweaks, ungendered } = iconTweaks(mod.game.install.tweaks, items, addOn);

  const files = packAddOn(mod, { suffix: SUFFIX, resources, tweaks }, layout);
  const addPng = (path: string, image: Pixels): string => {
    if (!files.has(path)) files.set(path, encode(image));
    return path;
  };
  return {
    files,
    sheets: sheets.map((sheet, at) => addPng(`icons/sheet-${at + 1}.png`, sheet)),
    icons: items.flatMap(({ item, icons: own }) =>
      own.map(({ gender, place }) => ({
        record: item.name,
        ...(own.length > 1 && { gender }),
        ...place,
        png: addPng(`icons/${place.part}.png`, images.get(place.part)!),
      })),
    ),
    notes: uniqueNotes([
      ...skips,
      ...pictureNotes(drawn, hasGame(sources)),
      ...ungenderedNotes(ungendered, hasGame(sources)),
      PERMISSION,
    ]),
  };
}
