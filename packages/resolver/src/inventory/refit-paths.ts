import { normalizeDepotPath } from '@v/formats/internal';
import { parseDynamicName } from '../archive-xl/dynamic-name.js';
import { substitute } from '../archive-xl/substitution.js';
import { stateAttributes } from '../items/item-state.js';
import type { ItemState } from '../items/resolved-item.js';
import { memo } from '../memo.js';
import { BASE_BODY_TAG } from './item-states.js';

/** Stands for `{body}` while a template is matched against files. */
const BODY_MARK = '\0';
/** What authors call a backup or a helper mesh. No body has such a name. */
const NOT_A_BODY =
  /base_body.|(^|_)(old|backup|bak|copy|test|orig|original|wip|te?mp|shadow|proxy|patch|materials?)\d*(_|$)/;

export const namesBody = (template: string): boolean => template.includes('{body}');

/** The path that a component's template gives for one item and state, on the body `tag`. */
export function pathOnBody(
  template: string,
  appearanceName: string,
  state: ItemState,
  tag: string,
): string {
  const locals = parseDynamicName(appearanceName)?.locals ?? new Map<string, string>();
  const { text } = substitute(template, new Map([['body', tag]]), locals, stateAttributes(state));
  return normalizeDepotPath(text);
}

function bodiesMatching(pattern: string, paths: readonly string[]): string[] {
  const [before, ...rest] = pattern.split(BODY_MARK);
  const fixedLength = pattern.length - rest.length;
  const bodies = paths.flatMap((path) => {
    if (!path.startsWith(before)) return [];
    const length = (path.length - fixedLength) / rest.length;
    const body = path.slice(before.length, before.length + length);
    return /^[\w-]+$/.test(body) && [before, ...rest].join(body) === path ? body : [];
  });
  // `coat_hood_base_body.mesh` starts another family of meshes: `hood_…` is no body of `coat_{body}`.
  const families = bodies.flatMap((body) =>
    body.endsWith(`_${BASE_BODY_TAG}`) ? body.slice(0, -BASE_BODY_TAG.length) : [],
  );
  return bodies.filter(
    (body) => !NOT_A_BODY.test(body) && !families.some((family) => body.startsWith(family)),
  );
}

/** A function from a `{body}` template to the bodies for which it gives one of `paths`. */
export function bodyFinder(
  paths: readonly string[],
): (template: string, appearanceName: string, state: ItemState) => string[] {
  const found = new Map<string, string[]>();
  return (template, appearanceName, state) => {
    const pattern = pathOnBody(template, appearanceName, state, BODY_MARK);
    if (!pattern.includes(BODY_MARK)) return [];
    return memo(found, pattern, () => bodiesMatching(pattern, paths));
  };
}
