import type { Part } from '@v/body-plan';
import { crc32, encodeText } from '@v/formats/internal';
import { Color, SRGBColorSpace } from 'three';

const BODY = '#cfc4b8';
const COVER = '#4a4d55';
/**
 * By the prefix of a component's name. Those that are worn over one another differ in lightness as
 * well as hue, so they stay apart without colour vision.
 */
const GARMENTS = new Map([
  ['t0', '#7fcde0'],
  ['t1', '#f2a541'],
  ['t2', '#3f88c5'],
  ['l0', '#ef9bb8'],
  ['l1', '#2a9d8f'],
  ['s0', '#b8c94a'],
  ['s1', '#d1495b'],
  ['h1', '#7b5ea7'],
  ['h2', '#b8c94a'],
  ['i1', '#a9673d'],
]);
/** How far two garments of one prefix can differ from its colour, either way. */
const SPREAD = { hue: 0.07, lightness: 0.13 };

/** The heat map's colours, from just above zero to the top of its range. */
export const HEAT_COLORS: readonly string[] = ['#ffd23f', '#f4672a', '#c9084a'];

type Layered = Pick<Part, 'id' | 'component' | 'owner' | 'layer' | 'score' | 'section' | 'censor'>;

export const isClothing = ({ section, layer, censor }: Layered): boolean =>
  section === 'item' && layer !== 'body' && !censor;

/** The ids of the parts of each garment, innermost garment first. */
export function groupGarments(parts: readonly Layered[]): string[][] {
  const garments = new Map<string, string[]>();
  for (const { id, score, owner } of parts.filter(isClothing).sort((a, b) => a.score - b.score)) {
    const key = `${score} ${owner}`;
    garments.set(key, [...(garments.get(key) ?? []), id]);
  }
  return [...garments.values()];
}

/** An item's components of one prefix share a colour. A loose file is a garment by itself. */
function garmentColor({ component, owner }: Layered): string {
  const prefix = component.split('_')[0];
  const hash = crc32(encodeText(owner === 'loose' ? component : `${owner} ${prefix}`));
  const [first, second, third] = [0, 8, 16].map((shift) => ((hash >>> shift) & 255) / 256);
  const color = new Color(
    GARMENTS.get(prefix) ?? [...GARMENTS.values()][Math.floor(third * GARMENTS.size)],
  );
  const { h, s, l } = color.getHSL({ h: 0, s: 0, l: 0 }, SRGBColorSpace);
  color.setHSL(
    h + SPREAD.hue * (2 * first - 1),
    s,
    l + SPREAD.lightness * (2 * second - 1),
    SRGBColorSpace,
  );
  return `#${color.getHexString()}`;
}

/**
 * The CSS colour of each part in the `layers` mode, by id. It comes from the garment's name alone,
 * so neither its score nor what else is worn changes it.
 */
export function layerColors(parts: readonly Layered[]): Map<string, string> {
  const colorOf = (part: Layered): string =>
    isClothing(part) ? garmentColor(part) : part.censor === 'cover' ? COVER : BODY;
  return new Map(parts.map((part) => [part.id, colorOf(part)]));
}
