// Every command writes through this module. It opens its output before the work, so that a wrong
// path is refused at once, and writes it after.
import { existsSync, statSync } from 'node:fs';
import { UsageError } from '../failure.js';
import { type Content, writeWholeFile, writeWholeFolder } from './atomic.js';
import { guardOutput, type Inputs, realPath } from './guard.js';
import { assertReplaceable, keepReceipt, receiptFor } from './receipts.js';

/** Files by relative path, with either slash. */
export type OutputFiles = Iterable<readonly [path: string, content: Content]>;

/** Zip's first day. With a fixed time, the same files make the same zip. */
const ZIP_TIME = new Date(1980, 0, 2);

function assertKind(path: string, kind: 'file' | 'folder'): void {
  const found = existsSync(path) ? (statSync(path).isDirectory() ? 'folder' : 'file') : kind;
  if (found !== kind) throw new UsageError(`cannot write ${path}: it is a ${found}, not a ${kind}`);
}

function assertExtension(output: string, extension: string): void {
  if (!output.toLowerCase().endsWith(extension))
    throw new UsageError(`${output}: the output must end in ${extension}`);
}

/** One file, which replaces any other of its name outside the inputs. Returns its writer. */
export async function fileOutput(
  path: string,
  extension: string,
  inputs: Inputs,
): Promise<(content: Content) => void> {
  assertExtension(path, extension);
  await guardOutput(path, inputs);
  assertKind(path, 'file');
  return (content) => writeWholeFile(path, content);
}

/** Paths come from mods, so one that would leave the output or meet another is refused. */
function byCleanPath(files: OutputFiles): Map<string, Content> {
  const clean = new Map<string, Content>();
  const taken = new Set<string>();
  for (const [path, content] of files) {
    const name = path.replaceAll('\\', '/');
    if (/^[a-z]:|(?:^|\/)\.{0,2}(?:\/|$)/i.test(name)) {
      throw new UsageError(`cannot write ${path}: it would not lie inside the output`);
    }
    if (taken.has(name.toUpperCase())) throw new UsageError(`cannot write ${path} twice`);
    taken.add(name.toUpperCase());
    clean.set(name, content);
  }
  return clean;
}

async function zipOf(files: ReadonlyMap<string, Content>): Promise<Uint8Array> {
  const { zipSync } = await import('fflate');
  const entries = Array.from(files, ([name, content]) => [
    name,
    typeof content === 'string' ? new TextEncoder().encode(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: ZIP_TIME });
}

/**
 * A folder of files, or a zip of them if `path` ends in `.zip`. It replaces only what the same
 * command made of the same `files` and mods. Returns its writer.
 */
export async function folderOutput(
  path: string,
  command: string,
  inputs: Inputs,
): Promise<(files: OutputFiles) => Promise<void>> {
  const isZip = /\.zip$/i.test(path);
  await guardOutput(path, inputs);
  assertKind(path, isZip ? 'file' : 'folder');
  const target = realPath(path);
  const madeFrom = [command, ...[...(inputs.files ?? []), ...(inputs.mod ?? [])].map(realPath)];
  return async (given) => {
    const files = byCleanPath(given);
    const zip = isZip && (await zipOf(files));
    const receipt = receiptFor(madeFrom, zip ? new Map([['', zip]]) : files);
    assertReplaceable(target, receipt);
    if (zip) writeWholeFile(target, zip);
    else writeWholeFolder(target, files);
    keepReceipt(target, receipt);
  };
}
