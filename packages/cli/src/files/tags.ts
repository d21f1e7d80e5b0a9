import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { decodeText } from '@v/formats';
import { UsageError } from '../failure.js';
import { readInput } from './input.js';

export type TagsByComponent = Map<string, readonly string[]>;

function parseTags(bytes: Uint8Array, file: string): [string, string[]][] {
  const refuse = (cause: string): never => {
    throw new UsageError(`${file}: ${cause}`);
  };
  let parsed: unknown;
  try {
    parsed = JSON.parse(decodeText(bytes).trim() || '{}');
  } catch (error) {
    refuse(
      bytes.includes(0)
        ? 'it is UTF-16 or binary; save it as UTF-8'
        : `it is not JSON: ${(error as Error).message}`,
    );
  }
  if (!parsed || typeof parsed !== 'object' || Array.isArray(parsed)) {
    return refuse('it must map component names to tags, as in {"s1_boots": ["Large"]}');
  }
  return Object.entries(parsed).map(([name, value]) => {
    const tags: unknown[] = [value].flat();
    if (!tags.every((tag) => typeof tag === 'string'))
      return refuse(`the tags of "${name}" must be text`);
    return [
      name
        .trim()
        .replace(/\.(glb|mesh|morphtarget)$/i, '')
        .normalize(),
      tags.map((tag) => tag.trim()),
    ];
  });
}

/** The visual tags in the `tags.json` files that lie beside these component files. */
export async function readTagsBeside(paths: readonly string[]): Promise<TagsByComponent> {
  const tags: TagsByComponent = new Map();
  for (const folder of new Set(paths.map((path) => dirname(path)))) {
    const name = readdirSync(folder).find((entry) => entry.toLowerCase() === 'tags.json');
    if (!name) continue;
    const file = join(folder, name);
    for (const [component, own] of parseTags(await readInput(file), file)) tags.set(component, own);
  }
  return tags;
}
