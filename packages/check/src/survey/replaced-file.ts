import { depotHash, type ReadOptions } from '@v/formats';
import type { Game } from '@v/resolver';
import { ifReadable, type ModFiles } from '@v/resolver/internal';

/** The header of the game's or another mod's file that the mod replaces at `path`, if any. */
export async function readReplaced<Value>(
  { game, files }: { readonly game: Game; readonly files: ModFiles },
  path: string,
  reader: (bytes: Uint8Array, options: ReadOptions) => Value,
): Promise<Value | undefined> {
  const { depot, decompress } = game.install;
  const copies = depot.findAll(depotHash(path));
  const original = copies.findLast(({ container }) => !files.containers.includes(container));
  return original && ifReadable(original.readBody().then((bytes) => reader(bytes, { decompress })));
}
