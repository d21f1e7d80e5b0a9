import { type Part } from '@v/body-plan';
import { squareCm } from '../../src/ui/index.js';
import {
  builtPart,
  JACKET,
  JEANS,
  literal,
  partOf,
  type Picture,
  printed,
  SHIRT,
} from '../frame/index.js';

export const scoreCall = ({ component, visualTags, score }: Part): string =>
  printed(`garmentScore(${literal(component)}, ${literal(visualTags)})`, score);

/** Which of two named garments gives way. */
export function contest(
  picture: Picture,
  [name, owner]: string[],
  [rivalName, rival]: string[],
): string {
  const [first, second] = [partOf(picture, owner), partOf(picture, rival)];
  if (first.score === second.score) {
    return `${name} and ${rivalName} both score ${first.score}, so neither gives way`;
  }
  return first.score > second.score
    ? `${name} (${first.score}) over ${rivalName} (${second.score})`
    : `${rivalName} (${second.score}) over ${name} (${first.score})`;
}

export const NAMED_SHIRT = ['T-shirt', SHIRT];
export const NAMED_JACKET = ['Jacket', JACKET];
export const NAMED_JEANS = ['Jeans', JEANS];

export const coveredBy = (picture: Picture, owner: string): string =>
  builtPart(picture, owner)!.fit!.coveredBy.join();

/** Under a square centimetre, clipping is not worth a sentence. */
const NOTICEABLE_AREA = 1e-4;

/** Why an inner garment looks torn, if it does. `garments` are names with their owners. */
export function stillShows(picture: Picture, ...garments: string[][]): string {
  const nameOf = (id: string): string | undefined =>
    garments.find(([, owner]) => partOf(picture, owner).id === id)?.[0];
  const [worst] = picture
    .clipping!.pairs.filter(
      ({ inner, outer, visibleArea }) =>
        nameOf(inner) && nameOf(outer) && visibleArea > NOTICEABLE_AREA,
    )
    .toSorted((a, b) => b.visibleArea - a.visibleArea);
  if (!worst) return '';
  return ` The torn look is ${squareCm(worst.visibleArea)} cm² of clipping, ${nameOf(worst.inner)} through ${nameOf(worst.outer)}: a garment shrinks only as far as its support data lets it, and this one was not cut to go underneath.`;
}
