import { fileName, listed } from '@v/body-plan/internal';

export { fileName, listed };

/** `chunk 2`, or `chunks 2 and 3`. */
export const chunksNamed = (chunks: readonly number[]): string =>
  `chunk${chunks.length === 1 ? '' : 's'} ${listed(chunks)}`;

/** The fix for a name that has a near one; otherwise the rule's own applies. */
export const renameTo = (near: readonly string[] = []): string | undefined =>
  near.length > 0 ? `Change it to "${near[0]}".` : undefined;
