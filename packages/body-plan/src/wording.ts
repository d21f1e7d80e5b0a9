/** `a, b and c`; with `most`, `a, b and 3 more`. */
export function listed(names: readonly (string | number)[], most = Infinity): string {
  const shown =
    names.length > most ? [...names.slice(0, most), `${names.length - most} more`] : names;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} and ${shown.at(-1)}`;
}

/** `1 item`, or `1,200 items`. */
export const counted = (count: number, noun: string, plural = `${noun}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? noun : plural}`;

/** A figure as reports give it. */
export const tenths = (value: number): number => Math.round(10 * value) / 10;

/** The last part of a path, with either slash. */
export const fileName = (path: string): string => path.replace(/^.*[\\/]/s, '');
