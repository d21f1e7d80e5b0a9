import type { Note } from '@v/body-plan';
import { Claim, type Pool } from '../gpu/pool.js';
import { listMaps } from '../surface/surface.js';
import { maskSource } from '../textures/budget.js';
import { loadTextures } from '../textures/load-textures.js';
import { type BuildContext, type BuiltScene, buildParts } from './build-scene.js';
import type { DescribedPart } from './describe-part.js';
import { selectParts, type SelectionInput } from './select-parts.js';
import type { Work } from '../work.js';

const pathsOf = ({ chunks }: DescribedPart): (string | undefined)[] =>
  chunks.flatMap(({ surface }) => [
    ...listMaps(surface).map(({ source }) => source?.path),
    surface.kind === 'multilayer' ? maskSource(surface)?.path : undefined,
  ]);

/**
 * Makes everything that a figure needs, out of sight. It yields wherever it may be paused or
 * given up. A cover with a texture that does not decode is lost, and the choice is made again.
 */
export function* loadScene(
  input: SelectionInput | undefined,
  pool: Pool,
  context: Omit<BuildContext, 'claim' | 'display' | 'textures'>,
): Work<BuiltScene | undefined> {
  if (!input) return undefined;
  const { display, supports } = input;
  const lost = new Map(input.lost);
  for (;;) {
    const claim = new Claim(pool);
    const { parts, allocation, notes } = selectParts({ ...input, lost });
    const textures = yield* loadTextures(allocation, claim, supports);
    const lostBefore = lost.size;
    const failures: Note[] = [];
    for (const [file, reason] of textures.failures) {
      const message = `${file} could not be decoded, so a neutral value stands in: ${reason}.`;
      failures.push({ code: 'texture-undecodable', message, file });
      for (const described of parts) {
        const { id, planned } = described.part;
        if (planned.censor !== 'cover' || !pathsOf(described).includes(file)) continue;
        lost.set(id, {
          cause: 'texture-undecodable',
          reason: `${file} could not be decoded, as ${reason}`,
        });
      }
    }
    if (lost.size > lostBefore) continue;
    const drawn = buildParts(parts, { ...context, claim, display, textures });
    return { parts: drawn, textures, claim, notes: [...notes, ...failures] };
  }
}
