// The sample's names, and the controls that several stories share.
import { type Gender, RULES } from '@v/body-plan';
import { sampleItem, SKIN_TONES } from '@v/sample';
import { signed, spaced } from '../../src/ui/index.js';
import type { Framing } from './camera.js';
import { type Control, oneOf } from './controls.js';

export const SHIRT = sampleItem('TShirt');
export const JACKET = sampleItem('Jacket');
export const JEANS = sampleItem('Trousers');
export const BOOTS = sampleItem('Boots');
export const SHOES = sampleItem('Shoes');
export const GLASSES = sampleItem('Glasses');
export const CAP = sampleItem('Cap');
export const SKIN = 'body_color';
export const TWIN = 'body_color_censored';
export const COVER = 'underpants';

/** The sample's own rules would tuck the jeans in before the fit had its say. */
export const NO_MORPH_RULES = { rules: [], equipmentTypes: {} };

/** An upright slab round a point on V. */
export function around(
  [x, y, z]: readonly [number, number, number],
  width: number,
  height = width,
): Framing[0] {
  return {
    min: [x - width / 2, y - width / 8, z - height / 2],
    max: [x + width / 2, y + width / 8, z + height / 2],
  };
}

/** All of a standing V, whichever of her parts are drawn. */
export const WHOLE_BODY: Framing = [around([0, 0, 0.9], 1.05, 1.8)];

export const genderControl: Control<Gender> = oneOf('Body', {
  female: 'Feminine',
  male: 'Masculine',
});

export const toneControl = (initial: string): Control<string> =>
  oneOf(
    'Skin tone',
    Object.fromEntries(SKIN_TONES.map((tone) => [tone, spaced(tone.split('_').at(-1)!)])),
    initial,
  );

export const paintControl = oneOf('Show', { materials: 'Materials', layers: 'Layers' });

export const clippingControl = oneOf('Show', { materials: 'Materials', clipping: 'Clipping' });

const scored = (table: Readonly<Record<string, number>>, keep: RegExp): Record<string, string> =>
  Object.fromEntries(
    Object.entries(table)
      .filter(([name]) => keep.test(name))
      .map(([name, score]) => [name, `${name}  (${signed(score)})`]),
  );

export const prefixControl = (label: string, initial: string): Control<string> =>
  oneOf(label, scored(RULES.scores.prefixes, /[^0]$/), initial);

export const sizeControl = (label: string, initial: string): Control<string> =>
  oneOf(label, scored(RULES.scores.tags, /^(?!Player)/), initial);
