import type { Game, SourceEntry, SourceFile } from '@v/resolver';
import {
  listModItems,
  listModMeshes,
  type ModFiles,
  type ModItem,
  type ModMesh,
} from '@v/resolver/internal';
import type { JobOptions } from '../job.js';
import { mountMod } from './mount.js';

export interface FileInput {
  readonly kind: 'file';
  readonly file: SourceFile;
}

export interface ModInput {
  readonly kind: 'mod';
  readonly name: string;
  /** The job's sources, with the mod on top. */
  readonly game: Game;
  readonly files: ModFiles;
  readonly items: readonly ModItem[];
  readonly meshes: readonly ModMesh[];
}

export type Input = FileInput | ModInput;

/** Whether it is a `.mesh` or `.glb`, and so no mod. */
export const isMeshFile = (entry: SourceEntry): entry is SourceFile =>
  entry.kind === 'file' && /\.(mesh|glb)$/i.test(entry.name);

/** Mounts a job's input as a mod, and follows its items to their meshes. */
export async function openMod(options: JobOptions): Promise<ModInput> {
  const { input, signal, onProgress } = options;
  const { game, files } = await mountMod(input, options);
  const items = await listModItems(game, files, {
    signal,
    onProgress: (step) => onProgress?.({ label: 'Following items', ...step }),
  });
  const meshes = listModMeshes(game, files, items);
  return { kind: 'mod', name: files.mod.name, game, files, items, meshes };
}

export const openInput = async (options: JobOptions): Promise<Input> =>
  isMeshFile(options.input) ? { kind: 'file', file: options.input } : openMod(options);
