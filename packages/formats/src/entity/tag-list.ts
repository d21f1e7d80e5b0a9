import { node, type RedNode } from '../cr2w/red-node.js';
import type { RedObject } from '../cr2w/red-object.js';

/** The names in a `redTagList` property. */
export const readTags = (owner: RedObject | undefined, property: string): readonly string[] =>
  owner?.object(property)?.strings('tags') ?? [];

/** A `redTagList`; none for an empty one, which files leave out. */
export const tagListNode = (tags: readonly string[] = []): RedNode | undefined =>
  tags.length > 0 ? node('redTagList', { tags: ['array:CName', tags] }) : undefined;
