import type { Component, Rules, WornItem } from '@v/body-plan';
import type { PlanRequest, WhatIf } from '../request.js';

type Changes = PlanRequest['whatIf'];

const changeFor = (changes: Changes, key: string): WhatIf | undefined =>
  changes && Object.hasOwn(changes, key) ? changes[key] : undefined;

/** An owner's components with the prefixes and size tags that a request tries out. */
export function tryComponents(
  owner: string,
  components: readonly Component[],
  changes: Changes,
  { scores }: Rules,
): readonly Component[] {
  if (!changes) return components;
  return components.map((component) => {
    const own = changeFor(changes, `${owner}/${component.name}`);
    const { prefix, sizeTag } = { ...changeFor(changes, owner), ...own };
    let { name, visualTags = [] } = component;
    if (prefix !== undefined) {
      name = (prefix && prefix.replace(/_?$/, '_')) + name.replace(/^[^_]{2}_/, '');
    }
    if (sizeTag !== undefined) {
      // With no size tag at all, the cooked preset's would count instead.
      const others = visualTags.filter((tag) => !Object.hasOwn(scores.tags, tag));
      visualTags = [sizeTag || 'Normal', ...others];
    }
    return { ...component, name, visualTags };
  });
}

export function tryItem<Item extends WornItem>(item: Item, changes: Changes, rules: Rules): Item {
  if (!changes) return item;
  const { id, components = [], definitionTags = [] } = item;
  return {
    ...item,
    components: tryComponents(id, components, changes, rules),
    definitionTags: [...definitionTags, ...(changeFor(changes, id)?.tags ?? [])],
  };
}
