import { type Document, Logger, VertexLayout, WebIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { ByteReader } from '../bytes/byte-reader.js';
import { FormatError } from '../errors.js';
import type { ReadOptions } from '../read-options.js';
import { checkGltf } from './check-gltf.js';

/** WolvenKit's names for the garment support data. */
export const GARMENT_NAMES = {
  morph: 'GarmentSupport',
  weight: '_GARMENTSUPPORTWEIGHT',
  cap: '_GARMENTSUPPORTCAP',
} as const;

export const SILENT = new Logger(Logger.Verbosity.SILENT);

// With the extensions registered, a file that is read and written again keeps them.
const io = new WebIO()
  .setLogger(SILENT)
  .setVertexLayout(VertexLayout.SEPARATE)
  .registerExtensions(ALL_EXTENSIONS);

/** glTF-Transform throws plain errors of many kinds on a bad file. */
export function asFormatError(error: unknown, { file }: ReadOptions = {}): FormatError {
  const cause =
    error instanceof FormatError
      ? error.reason
      : `it is not a usable GLB: ${(error as Error).message}`;
  return new FormatError(error instanceof FormatError ? error.code : 'corrupt', cause, { file });
}

/** A GLB as a glTF-Transform document, to edit and then `saveGlb`. */
export async function openGlb(bytes: Uint8Array, options: ReadOptions = {}): Promise<Document> {
  const reader = new ByteReader(bytes, options.file);
  reader.magic('glTF', 'a GLB (no glTF header)');
  const whole = reader.at(0).bytes(reader.at(8).u32());
  try {
    // The copy aligns the bytes, which the library's typed arrays need.
    const parsed = await io.binaryToJSON(new Uint8Array(whole));
    checkGltf(parsed.json, whole.length);
    return await io.readJSON(parsed);
  } catch (error) {
    throw asFormatError(error, options);
  }
}

export const saveGlb = (document: Document): Promise<Uint8Array> => io.writeBinary(document);
