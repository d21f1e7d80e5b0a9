import { readCr2w } from '../cr2w/read-cr2w.js';
import type { RedObject } from '../cr2w/red-object.js';
import { FormatError } from '../errors.js';
import type { ReadOptions } from '../read-options.js';

/** The object inside a `.json` resource, which despite its name is CR2W. */
export function readJsonResource(
  bytes: Uint8Array,
  options: ReadOptions,
  className: string,
): RedObject {
  const { root } = readCr2w(bytes, options);
  const content = root.className === 'JsonResource' ? root.object('root') : root;
  if (content?.className === className) return content;
  const reason = `it holds ${content ? `a ${content.className}` : 'nothing'}, not a ${className}`;
  throw new FormatError('wrong-kind', reason, { file: options.file });
}
