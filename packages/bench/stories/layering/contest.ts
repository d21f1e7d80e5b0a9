import { type Part } from '@v/body-plan';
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
