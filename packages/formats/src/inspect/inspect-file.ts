import { openArchive, type ReadRange, toReadRange } from '../archive/archive.js';
import { ARCHIVE_MAGIC } from '../archive/layout.js';
import { hasMagic } from '../bytes/text.js';
import { hashPath } from '../bytes/depot-path.js';
import { decompressKark, isKark } from '../bytes/kark.js';
import { copyAs } from '../bytes/typed-copy.js';
import { FormatError } from '../errors.js';
import { type LineProblem } from '../mods/problem.js';
import { readModlist } from '../mods/read-modlist.js';
import { readTweakFile } from '../mods/tweaks/read-tweak-file.js';
import { readTweakSource } from '../mods/tweaks/read-tweak-source.js';
import { readXl } from '../mods/xl/read-xl.js';
import type { ReadOptions } from '../read-options.js';
import { MAGIC as SAVE_MAGIC } from '../save/layout.js';
import { readSave } from '../save/read-save.js';
import { sum } from '../sum.js';
import { formatTweakId } from '../tweakdb/tweak-id.js';
import { gameRecordName } from '../tweakdb/game-names.js';
import { readTweakDb } from '../tweakdb/read-tweakdb.js';
import { TWEAKDB_MAGIC } from '../tweakdb/layout.js';
import { inspectResource } from './inspect-resource.js';
import { summarizeMesh } from './summarize-mesh.js';
import { names, type Summary } from './summary.js';

export interface InspectOptions extends ReadOptions {
  /** Counts an archive's entries. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => void;
}

const MAGIC_BYTES = 8;
/** Above any file but an archive, which is never read whole. */
const MAX_FILE_BYTES = 2 ** 30;

type Inspect = (bytes: Uint8Array, options: ReadOptions) => Summary | Promise<Summary>;

const onLines = (problems: readonly LineProblem[]): string[] =>
  problems.map(({ line, message }) => `line ${line}: ${message}`);

const save: Inspect = (bytes, options) => {
  const { creator, equipment, outfit, ...facts } = readSave(bytes, options);
  const worn = equipment.flatMap(({ area, item }) =>
    item === undefined ? [] : `${area} ${gameRecordName(item) ?? formatTweakId(item)}`,
  );
  return {
    kind: 'save',
    gender: creator.gender,
    voice: creator.voice,
    ...facts,
    equipment: worn,
    outfitParts: outfit?.length,
  };
};

const tweakDb: Inspect = (bytes, options) => {
  const db = readTweakDb(bytes, options);
  db.verify();
  return {
    kind: 'tweakdb',
    records: db.recordCount,
    flats: sum([...db.flatCounts.values()], Number),
  };
};

const glb: Inspect = async (bytes, options) => {
  const { readGlb } = await import('../glb/read-glb.js');
  return { kind: 'glb', ...summarizeMesh(await readGlb(bytes, options)) };
};

const xl: Inspect = (bytes, options) => {
  const { problems, customizations, ...lists } = readXl(bytes, options);
  const all = { ...lists, customizations: [...customizations.female, ...customizations.male] };
  const counts = Object.entries(all).flatMap(([name, { length }]) =>
    length ? [[name, length]] : [],
  );
  return { kind: 'xl', ...Object.fromEntries(counts), warnings: onLines(problems) };
};

const tweaks: Inspect = (bytes, options) => {
  const { entries, problems } = readTweakFile(bytes, options);
  // An entry's templates are filled in only when its value is asked for.
  for (const entry of entries) void entry.value;
  return { kind: 'tweaks', entries: names(entries), warnings: onLines(problems) };
};

const tweakSource: Inspect = (bytes, options) => {
  const { entries, usings, package: name } = readTweakSource(bytes, options);
  return { kind: 'tweaks', package: name, usings, entries: names(entries) };
};

/** Binary formats are known by their first bytes, and text formats by their names. */
function chooseReader(head: Uint8Array, { file = '' }: ReadOptions): Inspect | undefined {
  if (hasMagic(head, 'CR2W')) return inspectResource;
  if (hasMagic(head, 'glTF')) return glb;
  if (hasMagic(head, SAVE_MAGIC.header)) return save;
  if (isKark(head))
    return (bytes, options) => ({ kind: 'kark', bytes: decompressKark(bytes, options).length });
  if (copyAs(Uint32Array, head)[0] === TWEAKDB_MAGIC) return tweakDb;
  if (/\.xl$/i.test(file)) return xl;
  if (/\.ya?ml$/i.test(file)) return tweaks;
  if (/\.tweak$/i.test(file)) return tweakSource;
  if (/modlist\.txt$/i.test(file))
    return (bytes, options) => ({ kind: 'modlist', mods: readModlist(bytes, options) });
  return undefined;
}

async function inspectArchive(read: ReadRange, options: InspectOptions): Promise<Summary> {
  const archive = await openArchive(read, options);
  const paths = await archive.paths();
  const kinds: Record<string, number> = {};
  const problems: string[] = [];
  const files: string[] = [];
  for (let entry = 0; entry < archive.fileCount; entry++) {
    options.onProgress?.({ done: entry, total: archive.fileCount });
    const hash = archive.hashAt(entry);
    const file = paths.get(hash) ?? hashPath(hash);
    files.push(file);
    try {
      const bytes = await archive.read(entry);
      const { kind } = hasMagic(bytes, 'CR2W')
        ? inspectResource(bytes, { ...options, file })
        : { kind: 'other' };
      kinds[kind] = (kinds[kind] ?? 0) + 1;
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      problems.push(`${file}: ${error.reason}`);
    }
  }
  return { kind: 'archive', entries: archive.fileCount, kinds, files: files.sort(), problems };
}

/**
 * Decodes all of a file of any supported format, and summarises it. Give `options.file`, which is
 * how a text format is known. An archive is read entry by entry.
 */
export async function inspectFile(
  source: Uint8Array | ReadRange,
  options: InspectOptions = {},
): Promise<Summary> {
  const read = toReadRange(source);
  const head = await read(0, MAGIC_BYTES);
  if (hasMagic(head, ARCHIVE_MAGIC)) return inspectArchive(read, options);
  const inspect = chooseReader(head, options);
  if (!inspect) {
    const reason = head.length ? 'it is not a game, mod, save or GLB file' : 'it is empty';
    throw new FormatError('unknown-format', reason, options);
  }
  if ((await read(MAX_FILE_BYTES, 1)).length)
    throw new FormatError('limit', 'it is over the limit of 1 GiB', options);
  return inspect(await read(0, MAX_FILE_BYTES), options);
}
