// From the page's order to the same workshop calls that the command line makes.
import { decompress } from '@v/formats/kraken';
import type { InstallSources, SourceEntry } from '@v/resolver';
import {
  type BodyInput,
  type JobOptions,
  type JobResult,
  refit,
  type RefitOptions,
} from '@v/workshop';
import { isMeshFile } from '@v/workshop/internal';
import { zipSync } from 'fflate';
import { fileName } from '../../ui/wording.js';
import type { Download, Made, Order } from './order.js';

export interface Materials extends Pick<RefitOptions, 'signal' | 'onProgress' | 'runTasks'> {
  readonly sources: InstallSources;
  readonly isSample: boolean;
  /** Every mod and loose file, by id. */
  readonly entries: ReadonlyMap<string, SourceEntry>;
}

export interface Product {
  readonly made: Made;
  readonly files: JobResult['files'];
  download(): Download;
}

function runJob(order: Order, options: JobOptions, materials: Materials): Promise<JobResult> {
  const bodyOf = (id: string): BodyInput => materials.entries.get(id) ?? id;
  const { to = '', tag, replace } = order;
  const on = order.on === undefined ? undefined : bodyOf(order.on);
  return refit({
    ...options,
    to: [{ body: bodyOf(to), tag }],
    from: on ? { body: on } : undefined,
    replace,
    runTasks: materials.runTasks,
  });
}

/** An add-on is named as its archive is, less the marks that set its place in the load order. */
function zipName(input: SourceEntry, { job }: Order, paths: readonly string[]): string {
  const archive = paths.find((path) => path.endsWith('.archive'));
  const stem = (name: string): string => name.replace(/^!+|\.\w+$/g, '');
  return `${archive ? stem(fileName(archive)) : `${stem(input.name)}_${job}`}.zip`;
}

export async function runOrder(order: Order, materials: Materials): Promise<Product> {
  const { sources, isSample, entries, signal, onProgress } = materials;
  const input = entries.get(order.input);
  if (!input) throw new Error('Those clothes are no longer among the files.');
  // With a real body at hand, no mannequin's limb or joint may get into the result.
  const isGameless = isSample && entries.has(order.on ?? '');
  const options: JobOptions = {
    input,
    sources: isGameless ? { mods: sources.mods, unpackTools: sources.unpackTools } : sources,
    layout: order.layout,
    decompress,
    signal,
    onProgress,
  };
  const { files, meshes, notes } = await runJob(order, options, materials);
  const paths = [...files.keys()];
  const isLone = isMeshFile(input) && paths.length === 1;
  const name = isLone ? paths[0] : zipName(input, order, paths);
  return {
    made: { order, file: paths.length > 0 ? name : undefined, paths, meshes, notes },
    files,
    download: () => ({
      name,
      bytes: isLone ? files.get(name)! : zipSync(Object.fromEntries(files)),
    }),
  };
}
