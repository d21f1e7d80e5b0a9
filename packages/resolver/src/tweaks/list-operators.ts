import type { YamlNode } from '@v/formats';

const OPERATORS = new Map<string, Omit<ListEdit<never>, 'elements'>>([
  ['!append', { action: 'append' }],
  ['!append-once', { action: 'append', once: true }],
  ['!append-from', { action: 'append', once: true, from: true }],
  ['!merge', { action: 'append', once: true, from: true }],
  ['!prepend', { action: 'prepend' }],
  ['!prepend-once', { action: 'prepend', once: true }],
  ['!prepend-from', { action: 'prepend', once: true, from: true }],
  ['!remove', { action: 'remove' }],
  ['!remove-all', { action: 'remove' }],
]);

export const isOperator = (item: YamlNode): boolean => OPERATORS.has(item.tag);

/** A list with any operator is no assignment, and its other elements do not count. */
export const hasOperators = (node: YamlNode): boolean =>
  node.kind === 'list' && node.items.some(isOperator);

export interface ListEdit<Element> {
  readonly action: 'append' | 'prepend' | 'remove';
  readonly once?: boolean;
  /** Its elements are another flat's. */
  readonly from?: boolean;
  readonly elements: readonly Element[];
}

/** Where an operator's elements come from. */
export interface Operands<Element> {
  element(node: YamlNode): Element | undefined;
  /** The list in the flat that a node names. */
  listAt(node: YamlNode): readonly Element[];
  compiled(): readonly Element[];
}

export function readListEdit<Element>(
  node: YamlNode,
  operands: Operands<Element>,
): ListEdit<Element> | undefined {
  const operator = OPERATORS.get(node.tag);
  if (!operator) return undefined;
  if (node.tag === '!remove-all') return { ...operator, elements: operands.compiled() };
  if (operator.from) return { ...operator, elements: operands.listAt(node) };
  const element = operands.element(node);
  return element === undefined ? undefined : { ...operator, elements: [element] };
}

/**
 * Applies removals, then prepends, then appends, with merges after the plain ones. `levels` holds each record's edits, from the
 * furthest base to the record itself; a removal also cancels what a base would add.
 */
export function applyListEdits<Element>(
  list: readonly Element[],
  levels: readonly (readonly ListEdit<Element>[])[],
  keyOf: (element: Element) => unknown,
): Element[] {
  const removals = new Map<unknown, number>();
  let additions: ListEdit<Element>[] = [];
  for (const edits of levels) {
    const removed = edits.flatMap((edit) =>
      edit.action === 'remove' ? edit.elements.map(keyOf) : [],
    );
    for (const key of removed) removals.set(key, (removals.get(key) ?? 0) + 1);
    const cancelled = new Set(removed);
    additions = additions
      .map((edit): ListEdit<Element> => ({
        ...edit,
        elements: edit.elements.filter((one) => !cancelled.has(keyOf(one))),
      }))
      .concat(edits.filter((edit) => edit.action !== 'remove'));
  }
  const kept = list.filter((element) => {
    const left = removals.get(keyOf(element)) ?? 0;
    removals.set(keyOf(element), left - 1);
    return left <= 0;
  });
  const present = new Set(kept.map(keyOf));
  const added = (action: ListEdit<Element>['action']): Element[] =>
    additions
      .filter((edit) => edit.action === action)
      .sort((a, b) => Number(a.from ?? false) - Number(b.from ?? false))
      .flatMap(({ once, elements }) =>
        elements.filter((element) => present.size < present.add(keyOf(element)).size || !once),
      );
  return [...added('prepend'), ...kept, ...added('append')];
}
