import { readCr2w } from '../cr2w/read-cr2w.js';
import type { ReadOptions } from '../read-options.js';

/** An `entityName` and the root entity that it stands for. */
export interface FactoryRow {
  readonly name: string;
  readonly path: string;
}

/** Reads a factory `.csv`. The rows come from the appendix, since many files have no other copy. */
export function readFactory(bytes: Uint8Array, options: ReadOptions = {}): FactoryRow[] {
  const reader = readCr2w(bytes, options, 'C2dArray').root.appendix();
  const list = <Item>(read: () => Item): Item[] =>
    reader.repeat(reader.fits(reader.vlq(), 1), read);
  const cells = (): string[] => list(() => reader.vstring());
  cells(); // The headers.
  return list(cells).map(([name = '', path = '']) => ({ name, path }));
}
