import { snakeCase } from '@v/resolver/internal';
import type { Bodies } from '../bodies/bodies.js';
import type { Body } from '../bodies/body.js';
import { WorkshopError } from '../errors.js';
import type { BodyInput } from '../job.js';

export interface TaggedBody {
  readonly body: BodyInput;
  /** What `{body}` stands for, such as `ebb`. A body mod's own when absent. */
  readonly tag?: string;
}

/** A tag as `{body}` spells it. */
export function bodyAttribute(tag: string): string {
  const name = tag.trim().replace(/^Body:/, '');
  if (/^[\w-]+$/.test(name)) return snakeCase(name);
  throw new WorkshopError('bad-tag', `"${tag}" is no body tag: use letters, digits and _.`);
}

/** What tells a target's files from another's: its tag, or else its own name. */
export const labelOf = ({ tag, name }: Body): string =>
  tag ?? name.replace(/\.(mesh|morphtarget|glb)$/i, '');

/** The bodies to refit to, each with its tag. */
export async function findTargets(bodies: Bodies, wanted: readonly TaggedBody[]): Promise<Body[]> {
  const targets: Body[] = [];
  for (const { body: input, tag } of wanted) {
    for (const found of await bodies.find(input)) {
      const body = tag === undefined ? found : { ...found, tag: bodyAttribute(tag) };
      const twin = targets.find(
        (other) => labelOf(other) === labelOf(body) && other.gender === body.gender,
      );
      if (twin) {
        throw new WorkshopError(
          'bad-tag',
          `${twin.name} and ${body.name} are both "${labelOf(body)}". Give each its own tag.`,
        );
      }
      targets.push(body);
    }
  }
  if (targets.length === 0) throw new WorkshopError('no-body', 'A refit needs a body to go to.');
  return targets;
}
