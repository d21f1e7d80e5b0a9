import { encodeText } from '@v/formats/internal';
import { writeArchive } from '@v/formats/write';
import type { Resources } from '../install/sample-depot.js';

/** Files by path from the game's folder, with each archive's resources still to be packed. */
export interface Unpacked {
  readonly archives: Readonly<Record<string, Resources>>;
  readonly texts: Readonly<Record<string, string>>;
}

/** Makes every resource, and packs the archives. */
export function pack({ archives, texts }: Unpacked): Map<string, Uint8Array> {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, encodeText(text)]));
  for (const [file, resources] of Object.entries(archives)) {
    const made = Array.from(
      resources,
      ([path, content]) => [path, typeof content === 'function' ? content() : content] as const,
    );
    files.set(file, writeArchive(made));
  }
  return files;
}
