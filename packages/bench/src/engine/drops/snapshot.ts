import { groupBy } from '@v/resolver/internal';
import type { DroppedFile } from '../api.js';

/** A game, or a download this large, is read in place and by ranges. */
const MOST_COPIED_BYTES = 2 ** 28;

export const sizeOf = (files: readonly DroppedFile[]): number =>
  files.reduce((sum, [, content]) => sum + ('size' in content ? content.size : content.length), 0);

/** The files with their bytes. One that cannot be read is named in the error. */
export async function withBytes(files: readonly DroppedFile[]): Promise<DroppedFile[]> {
  const read: DroppedFile[] = [];
  for (const [path, content] of files) {
    const unreadable = (cause: Error): never => {
      throw new Error(`${path} could not be read: ${cause.message}`, { cause });
    };
    const bytes =
      'size' in content ? new Uint8Array(await content.arrayBuffer().catch(unreadable)) : content;
    read.push([path, bytes]);
  }
  return read;
}

/** A browser refuses to read a dropped file once it is edited or moved, so each thing is copied now. */
export async function snapshot(files: readonly DroppedFile[]): Promise<DroppedFile[]> {
  const things = [...groupBy(files, ([path]) => path.split('/')[0]).values()];
  const copies = things.map((own) => (sizeOf(own) > MOST_COPIED_BYTES ? own : withBytes(own)));
  return (await Promise.all(copies)).flat();
}
