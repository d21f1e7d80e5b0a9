import { depotHash } from '@v/formats';
import type { Resources } from '@v/resolver';
import { groupBy } from '@v/resolver/internal';
import { block, quoted } from './yaml-lines.js';

/** A new mesh that must look as its source does. */
interface Copy {
  readonly source: string;
  readonly path: string;
}

function patchLines(resources: Resources, copies: readonly Copy[]): string[] {
  const { rules } = resources;
  const needed = copies.flatMap(({ source, path }) => {
    const present = rules.patchesOf(depotHash(path)).map((patch) => patch.source.hash);
    const patches = rules.patchesOf(resources.locate(source)?.identity ?? 0n);
    return patches.flatMap((patch) => (present.includes(patch.source.hash) ? [] : { patch, path }));
  });
  return [...groupBy(needed, ({ patch }) => patch.source.hash).values()].flatMap((group) => {
    const { source, props, order } = group[0].patch;
    const targets = group.map(({ path }) => `- ${quoted(path)}`);
    if (props.length === 0 && order === 0) return block(source.text, targets);
    return block(source.text, [
      ...(props.length > 0 ? [`props: [${props.map(quoted).join(', ')}]`] : []),
      ...(order === 0 ? [] : [`order: ${order}`]),
      ...block('targets', targets),
    ]);
  });
}

function fixLines(resources: Resources, { source, path }: Copy): string[] {
  const fix = resources.rules.fixOf(depotHash(path)) ? undefined : resources.fixOf(source);
  const parts = Object.entries(fix ?? {}).flatMap(([part, pairs]) =>
    block(
      part,
      Array.from(pairs, ([key, value]) => `${quoted(key)}: ${quoted(value)}`),
    ),
  );
  return block(path, parts);
}

/**
 * The `.xl` text that gives new meshes the patches and fixes of their sources, without which a
 * refit of a stripped mesh has no materials. Empty when they need none.
 */
export function xlFor(resources: Resources, copies: readonly Copy[]): string {
  const lines = block('resource', [
    ...block(
      'fix',
      copies.flatMap((copy) => fixLines(resources, copy)),
    ),
    ...block('patch', patchLines(resources, copies)),
  ]);
  return lines.map((line) => `${line}\n`).join('');
}
