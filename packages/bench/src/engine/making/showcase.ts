import type { Game, PlanRequest } from '@v/resolver';
import { GENDERS, unique } from '@v/resolver/internal';
import type { Look } from '../api.js';
import type { Made } from './order.js';

/** A mod's items mostly share their meshes, so a few of them are enough to try. */
const MOST_TRIED = 60;

/** The least change to `look` that has V wear something that was made of `mod`'s clothes. */
export async function showcase(game: Game, mod: string, made: Made, look: Look): Promise<Look> {
  const written = made.meshes.filter(({ status }) => status === 'written');
  const paths = new Set(written.map(({ path }) => path));
  const items = await game.listItems();
  const own = items.filter((item) => item.mod === mod);
  const { wear = [], gender: shown = 'female' } = look;
  const worn = own.filter(({ record }) => wear.includes(record));
  // Clothes that were not refitted would clip in both pictures, and swamp the figures.
  const isRefit = made.order.job === 'refit';
  const draws = async (request: PlanRequest): Promise<boolean> =>
    (await game.plan(request)).parts.some(({ geometry }) => paths.has(geometry));

  for (const body of unique([undefined, ...written.map((mesh) => mesh.body)])) {
    for (const gender of unique([shown, ...GENDERS])) {
      for (const { record, area } of unique([...worn, ...own]).slice(0, MOST_TRIED)) {
        if (!(await draws({ gender, body, wear: [record] }))) continue;
        const others = (isRefit ? worn.map((item) => item.record) : wear).filter(
          (other) => items.find((item) => item.record === other)?.area !== area,
        );
        return { gender, body, wear: [...others, record], ...(isRefit && { undress: true }) };
      }
    }
  }
  return {};
}
