import type { Part } from '@v/body-plan';

const BODY = '#cfc4b8';
const COVER = '#4a4d55';
/** Neighbours differ in lightness as well as hue, so they stay apart without colour vision. */
const GARMENTS = [
  '#3f88c5',
  '#f2a541',
  '#2a9d8f',
  '#d1495b',
  '#b8c94a',
  '#7b5ea7',
  '#7fcde0',
  '#a9673d',
  '#ef9bb8',
  '#41607a',
];

/** The heat map's colours, from just above zero to the top of its range. */
export const HEAT_COLORS: readonly string[] = ['#ffd23f', '#f4672a', '#c9084a'];

type Layered = Pick<Part, 'id' | 'owner' | 'layer' | 'score' | 'section' | 'censor'>;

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

/** The CSS colour of each part in the `layers` mode, by id. Garments take theirs innermost first. */
export function layerColors(parts: readonly Layered[]): Map<string, string> {
  const colors = new Map(parts.map(({ id, censor }) => [id, censor === 'cover' ? COVER : BODY]));
  groupGarments(parts).forEach((ids, rank) => {
    for (const id of ids) colors.set(id, GARMENTS[rank % GARMENTS.length]);
  });
  return colors;
}
