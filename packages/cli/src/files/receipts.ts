// Tells an earlier output from a user's own files. The receipts lie in the cache folder, so that an
// output holds nothing but its files. Losing one is safe: the output is then no longer replaced.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { vbodyCacheDir } from '@v/sample/node/internal';
import { UsageError } from '../failure.js';
import { type Content, writeWholeFile } from './atomic.js';

/** A stored format: `<cache>/vbody/outputs/<SHA-256 of the output's real path>.json`. */
export interface Receipt {
  readonly version: 1;
  /** The command, then the real paths of its inputs. */
  readonly madeFrom: readonly string[];
  /** SHA-256 by relative path. An output that is a single file has the one path "". */
  readonly files: Readonly<Record<string, string>>;
}

/** File managers leave these in any folder that they have shown. */
const LITTER = /^(?:\.DS_Store|Thumbs\.db|desktop\.ini)$/i;

const sha256 = (content: Content): string => createHash('sha256').update(content).digest('hex');

const receiptPath = (output: string): string =>
  join(vbodyCacheDir(), 'outputs', `${sha256(output)}.json`);

export function receiptFor(madeFrom: string[], files: ReadonlyMap<string, Content>): Receipt {
  const hashes = Array.from(files, ([name, content]) => [name, sha256(content)]);
  return { version: 1, madeFrom, files: Object.fromEntries(hashes) };
}

function readReceipt(output: string): Receipt | undefined {
  try {
    const receipt = JSON.parse(readFileSync(receiptPath(output), 'utf8')) as Receipt;
    return receipt.version === 1 && receipt.files && receipt.madeFrom ? receipt : undefined;
  } catch {
    return undefined;
  }
}

export function keepReceipt(output: string, receipt: Receipt): void {
  try {
    writeWholeFile(receiptPath(output), JSON.stringify(receipt));
  } catch {
    // The output is in place, and a cache that cannot be written must not fail the command.
  }
}

function* filesAt(root: string, inner = ''): Generator<string> {
  for (const entry of readdirSync(join(root, inner), { withFileTypes: true })) {
    const name = inner ? `${inner}/${entry.name}` : entry.name;
    if (entry.isDirectory()) yield* filesAt(root, name);
    else if (!LITTER.test(entry.name)) yield name;
  }
}

/**
 * Refuses unless nothing at `output` would be lost: each file there is either just as the same
 * inputs last made it, or about to be written again unchanged.
 */
export function assertReplaceable(output: string, next: Receipt): void {
  if (!existsSync(output)) return;
  const earlier = readReceipt(output);
  const sameInputs = JSON.stringify(earlier?.madeFrom) === JSON.stringify(next.madeFrom);
  for (const name of statSync(output).isDirectory() ? filesAt(output) : ['']) {
    const path = join(output, name);
    const [made, coming] = [earlier?.files[name], next.files[name]];
    const isFile = statSync(path, { throwIfNoEntry: false })?.isFile();
    const hash = (made ?? coming) && isFile ? sha256(readFileSync(path)) : 'unknown';
    if (hash === coming || (sameInputs && hash === made)) continue;
    const fault =
      hash === made
        ? 'was made from other inputs'
        : made
          ? 'has changed since vbody wrote it'
          : 'is not an earlier output of this command';
    throw new UsageError(
      `${path} ${fault}, so nothing was written. Choose another path, or move ${output} away.`,
    );
  }
}
