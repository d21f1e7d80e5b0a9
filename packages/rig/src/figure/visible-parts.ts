import { type Note, partsToDraw } from '@v/body-plan';
import type { Figure, FigurePart } from './figure.js';

export interface VisibleParts {
  readonly parts: readonly FigurePart[];
  /** What stands in for the covered skin, if anything has to. */
  readonly notes: readonly Note[];
}

/**
 * What to draw when parts are lost after the figure was built, say to a texture that does not
 * decode. Losing a cover brings in the censored twin, or takes the body away.
 */
export function visibleParts(
  { parts, standby }: Pick<Figure, 'parts' | 'standby'>,
  lost: Iterable<string> = [],
): VisibleParts {
  const drawn = partsToDraw(
    { parts: parts.map(({ planned }) => planned), standby: standby.map(({ planned }) => planned) },
    lost,
  );
  const byId = new Map([...standby, ...parts].map((part) => [part.id, part]));
  return { parts: drawn.parts.map(({ id }) => byId.get(id)!), notes: drawn.notes };
}
