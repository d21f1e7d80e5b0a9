import type { Note } from '@v/body-plan';
import type { Pixels } from '@v/formats/pixels';
import type { Figure } from '@v/rig';
import { decode } from 'fast-png';
import { WorkshopError } from '../errors.js';
import { cropToIcon } from './crop.js';
import { frameItem, type Framing } from './framing.js';

/** One picture to take. It is plain data, and is what `takePicture` of `@v/renderer` takes. */
export interface IconShot extends Framing {
  readonly width: number;
  readonly height: number;
  readonly background: 'none';
  /** All the figure's parts. Drawn alone, cloth that has no lining shows its inside. */
  readonly only: readonly string[];
}

/** Gives an 8-bit RGBA PNG. It is never called while an earlier call is under way. */
export type TakePicture = (
  shot: IconShot,
) => Promise<{ readonly png: Uint8Array; readonly notes: readonly Note[] }>;

export interface Photo {
  /** Absent when nothing shows. */
  readonly image?: Pixels;
  readonly notes: readonly Note[];
}

/** A picture is drawn larger than its icon, so that it can be cropped and still have fine edges. */
const OVERSAMPLING = 2;

function readPicture(png: Uint8Array): Pixels {
  const { width, height, channels, data } = decode(png);
  if (channels === 4 && data instanceof Uint8Array) return { width, height, data };
  throw new WorkshopError('bad-picture', 'A picture for an icon must be an 8-bit RGBA PNG.');
}

/** Returns what takes an item's icon. Its calls queue up, and one is cropped as the next is drawn. */
export function createPhotographer(
  takePicture: TakePicture,
  size: number,
): (figure: Figure, kind: string) => Promise<Photo> {
  const side = size * OVERSAMPLING;
  let last: Promise<unknown> = Promise.resolve();
  return async (figure, kind) => {
    const shot: IconShot = {
      width: side,
      height: side,
      background: 'none',
      only: figure.parts.map(({ id }) => id),
      ...frameItem(figure, kind),
    };
    const taken = last.then(() => takePicture(shot));
    last = taken;
    const { png, notes } = await taken;
    return { image: cropToIcon(readPicture(png), size), notes: [...figure.notes, ...notes] };
  };
}
