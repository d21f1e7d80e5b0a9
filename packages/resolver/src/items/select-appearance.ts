import type { AppearanceDefinition, Entity, EntityAppearance } from '@v/formats';
import type { AssemblyOptions } from '../appearance/assemble.js';
import { baseName } from '../appearance/gather.js';
import { bestMatch } from '../archive-xl/dynamic-name.js';
import { memo } from '../memo.js';
import type { Reference, Tracer } from '../tracer.js';

const byBaseName = new WeakMap<Entity, Map<string, EntityAppearance[]>>();

/** The game's root entities hold hundreds of appearances and serve as many items. */
function appearancesNamed(root: Entity, name: string): readonly EntityAppearance[] {
  const index = memo(byBaseName, root, () => {
    const lists = new Map<string, EntityAppearance[]>();
    for (const one of root.appearances) memo(lists, baseName(one.name), () => []).push(one);
    return lists;
  });
  return index.get(baseName(name)) ?? [];
}

export interface RootQuery {
  readonly root: Entity;
  readonly path: string;
  readonly name: string;
  /** V's values for the record's suffixes. */
  readonly suffixes: readonly string[];
  /** Where the record gives the name. */
  readonly reference: Reference;
}

/** The root appearance with the most suffixes, all of them V's; the first of those. */
export function selectRootAppearance(
  query: RootQuery,
  tracer: Tracer,
): EntityAppearance | undefined {
  const { root, path, name, suffixes, reference } = query;
  const wanted = [name, ...suffixes].join('&');
  const empty = suffixes.find((suffix) => root.visualTags.includes(`EmptyAppearance:${suffix}`));
  const tokensOf = (one: EntityAppearance): string[] =>
    one.name.slice(name.length).split('&').slice(1);
  const candidates = appearancesNamed(root, name).filter(
    (one) => one.name === name || one.name.startsWith(`${name}&`),
  );
  const [best] = candidates
    .filter((one) => tokensOf(one).every((token) => suffixes.includes(token)))
    .sort((a, b) => tokensOf(b).length - tokensOf(a).length);
  if (empty) {
    tracer.step('root appearance', 'none', {
      detail: `the root is tagged EmptyAppearance:${empty}`,
    });
    return undefined;
  }
  if (best) {
    tracer.step(
      'root appearance',
      best.name,
      best.name === wanted ? {} : { detail: `the nearest to ${wanted}` },
    );
  } else if (candidates.length > 0) {
    const names = candidates.map((one) => one.name);
    const message = `${path} has no appearance for ${wanted}, only ${names.join(', ')}.`;
    tracer.note(
      { code: 'suffix-gap', file: path, field: 'appearances', missing: wanted, candidates: names },
      message,
    );
  } else {
    const known = root.appearances.map((one) => baseName(one.name));
    tracer.missing(reference, `${path} has no appearance "${name}".`, name, known);
  }
  return best;
}

/** A definition by its name or, for a dynamic item, the best of those that share that name. */
export function selectDefinition(
  definitions: readonly AppearanceDefinition[],
  name: string,
  { app, attributes = new Map(), dynamic, tracer }: AssemblyOptions,
): AppearanceDefinition | undefined {
  const nameOf = (definition: AppearanceDefinition): string =>
    dynamic ? baseName(definition.name) : definition.name;
  const candidates = definitions.filter((definition) => nameOf(definition) === name);
  if (candidates.length === 0) {
    const reference = { code: 'app-definition-missing', file: app, field: 'appearances' } as const;
    tracer.missing(reference, `${app} has no definition "${name}".`, name, definitions.map(nameOf));
    return undefined;
  }
  const best = dynamic ? bestMatch(candidates, dynamic.variant, attributes) : candidates[0];
  const others = candidates.filter((one) => one !== best).map((one) => one.name);
  const detail = others.length > 0 ? `passed over: ${others.join(', ')}` : undefined;
  tracer.step('definition', best?.name ?? 'none for this V', { detail });
  return best;
}
