import { FormatError } from '@v/formats';
import { decodeText } from '@v/formats/internal';
import type { SourceFile } from '../sources/files.js';

export const isTagsFile = ({ name }: SourceFile): boolean => name.toLowerCase() === 'tags.json';

/** The visual tags in a `tags.json`, by component name as it is written there. */
export async function readTags(source: SourceFile): Promise<[component: string, tags: string[]][]> {
  const refuse = (cause: string): never => {
    throw new FormatError('corrupt', cause, { file: source.location });
  };
  const text = decodeText(await source.read()).trim();
  let parsed: unknown;
  try {
    parsed = JSON.parse(text || '{}');
  } catch (error) {
    refuse(
      text.includes('\0')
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
    return [name.trim().replace(/\.(glb|mesh|morphtarget)$/i, ''), tags.map((tag) => tag.trim())];
  });
}
