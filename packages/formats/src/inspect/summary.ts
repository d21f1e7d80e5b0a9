/** What a file is, and a few facts about it. It holds only JSON values. */
export interface Summary {
  /** Such as `mesh`, `archive` or `save`. `cr2w` is a sound resource of a class that is not read. */
  readonly kind: string;
  /** Parts that did not decode, in a file that did. */
  readonly problems?: readonly string[];
  readonly [fact: string]: unknown;
}

export const names = (items: readonly { readonly name: string }[]): string[] =>
  items.map(({ name }) => name);
