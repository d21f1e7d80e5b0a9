import { ARCHIVE_MAGIC } from '../archive/layout.js';
import { ByteReader } from '../bytes/byte-reader.js';
import { hasMagic } from '../bytes/text.js';
import { readCr2w } from '../cr2w/read-cr2w.js';
import { FormatError } from '../errors.js';
import type { ReadOptions } from '../read-options.js';
import { verifyArchive } from './verify-archive.js';
import { verifyCr2w } from './verify-cr2w.js';
import { verifyMesh } from './verify-mesh.js';
import { verifyAtlas, verifyTexture } from './verify-texture.js';
import type { Expect, Violation } from './violation.js';

export interface VerifyOptions extends ReadOptions {
  /** Adds the rules that published files often break, but that a file of ours must keep. */
  readonly strict?: boolean;
}

/**
 * The ways in which an `.archive` or a CR2W resource differs from every real file of its kind.
 * Meshes, textures and icon atlases are checked in depth. An archive's entries are not opened.
 */
export function verifyFile(bytes: Uint8Array, options: VerifyOptions = {}): Violation[] {
  const violations: Violation[] = [];
  const expect: Expect = (holds, invariant, message) => {
    if (!holds) violations.push({ invariant, message });
  };
  const reader = new ByteReader(bytes, options.file);
  try {
    if (hasMagic(bytes, ARCHIVE_MAGIC)) {
      verifyArchive(reader, options, expect);
      return violations;
    }
    const file = readCr2w(bytes, options);
    verifyCr2w(reader, expect);
    const { className } = file.root;
    if (className === 'CMesh') verifyMesh(file, options.strict ?? false, expect);
    if (className === 'CBitmapTexture') verifyTexture(file.root, expect);
    if (className === 'inkTextureAtlas') verifyAtlas(file.root, expect);
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    expect(false, 'readable', error.reason);
  }
  return violations;
}

/** Throws a `FormatError` with the code `unsound` if `verifyFile` finds anything. */
export function assertSound(bytes: Uint8Array, options: VerifyOptions = {}): void {
  const [first, ...others] = verifyFile(bytes, options);
  if (!first) return;
  const more = others.length ? `, and ${others.length} more` : '';
  const reason = `the result would differ from what the game's files hold: ${first.message}${more}`;
  throw new FormatError('unsound', reason, { file: options.file });
}
