/** `a, b and c`; with `most`, `a, b and 3 more`. */
export function listed(names: readonly (string | number)[], most = Infinity): string {
  const shown =
    names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** `chunk 2`, or `chunks 2 and 3`. */
export const chunksNamed = (chunks: readonly number[]): string =>
  `chunk${chunks.length === 1 ? '' : 's'} ${listed(chunks)}`;

export const fileName = (path: string): string => path.replace(/^.*[\\/]/, '');

/** The fix for a name that has a near one; otherwise the rule's own applies. */
export const renameTo = (near: readonly string[] = []): string | undefined =>
  near.length > 0 ? `Change it to "${near[0]}".` : undefined;
