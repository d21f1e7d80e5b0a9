import { depotHash } from '@v/formats';
import { decodeText, encodeText } from '@v/formats/internal';
import { writeArchive, writeTweakDb } from '@v/formats/write';

/** An archive in which each path holds its own text. */
export const archive = (files) =>
  writeArchive(Object.entries(files).map(([path, text]) => [path, encodeText(text)]));

export const fileMap = (files) =>
  new Map(
    Object.entries(files).map(([path, content]) => [
      path,
      typeof content === 'string' ? encodeText(content) : content,
    ]),
  );

/** The least that mounts with no note, and these files. */
export const gameFiles = (files = {}, records = []) => ({
  'archive/pc/content/basegame_1_engine.archive': archive({ 'shared.txt': 'content' }),
  'r6/cache/tweakdb.bin': writeTweakDb(records),
  'red4ext/plugins/ArchiveXL/ArchiveXL.dll': '',
  'red4ext/plugins/TweakXL/TweakXL.dll': '',
  ...files,
});

/** The text of every copy of a path, the winner first. */
export const copiesOf = (install, path = 'shared.txt') =>
  Promise.all(
    install.depot.findAll(depotHash(path)).map(async (copy) => decodeText(await copy.read())),
  );

export const codes = (install) => install.notes.map((note) => note.code);
