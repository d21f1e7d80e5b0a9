import { FormatError } from '@v/formats';
import { MissingResource } from '../tracer.js';

/** A reader's result, or nothing when the file is missing or does not decode. */
export async function ifReadable<Value>(read: Promise<Value>): Promise<Value | undefined> {
  try {
    return await read;
  } catch (error) {
    if (error instanceof FormatError || error instanceof MissingResource) return undefined;
    throw error;
  }
}
