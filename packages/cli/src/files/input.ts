import { readFile } from 'node:fs/promises';
import { describeFailure, UsageError } from '../failure.js';

/** A file that the user named. Any failure names it too. */
export async function readInput(path: string): Promise<Uint8Array> {
  try {
    const { buffer, byteOffset, length } = await readFile(path);
    return new Uint8Array(buffer, byteOffset, length);
  } catch (error) {
    throw new UsageError(describeFailure(error, path));
  }
}
