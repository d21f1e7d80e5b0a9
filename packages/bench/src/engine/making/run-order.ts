// From the page's order to the same workshop calls that the command line makes.
import { decompress } from '@v/formats/kraken';
import type { InstallSources, SourceEntry } from '@v/resolver';
import {
  addSupport,
  addWeights,
  type BodyInput,
  icons,
  type IconsOptions,
  type JobOptions,
  type JobResult,
  refit,
  type RefitOptions,
  type TakePicture,
} from '@v/workshop';
import { isMeshFile } from '@v/workshop/internal';
import { zipSync } from 'fflate';
import { fileName } from '../../ui/wording.js';
import type { Download, Made, MeshOutcome, Order } from './order.js';

/** How a job reaches the page and the runtime. */
export interface Hooks extends Pick<RefitOptions, 'signal' | 'onProgress' | 'runTasks'> {
  readonly takePicture: TakePicture;
}

interface Materials extends Hooks {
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

type Outcome = JobResult<MeshOutcome> & Partial<Pick<Made, 'icons'>>;

async function makeIcons(options: IconsOptions): Promise<Outcome> {
  const { files, notes, icons: reports } = await icons(options);
  const made = reports.map(({ record, gender, png }) => ({ record, gender, png: files.get(png)! }));
  return { files, notes, meshes: [], icons: made };
}

function runJob(order: Order, options: JobOptions, materials: Materials): Promise<Outcome> {
  const { entries, runTasks, takePicture } = materials;
  const bodyOf = (id: string): BodyInput => entries.get(id) ?? id;
  const { to = '', tag, replace } = order;
  const on = order.on ? bodyOf(order.on) : undefined;
  switch (order.job) {
    case 'refit': {
      const from = on ? { body: on } : undefined;
      return refit({ ...options, from, to: [{ body: bodyOf(to), tag }], replace, runTasks });
    }
    case 'support':
      return addSupport({ ...options, on, replace });
    case 'weights':
      return addWeights({ ...options, on });
    case 'icons':
      return makeIcons({ ...options, takePicture });
  }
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
  const { files, meshes, notes, icons: pictures = [] } = await runJob(order, options, materials);
  const paths = [...files.keys()];
  const isLone = isMeshFile(input) && paths.length === 1;
  const name = isLone ? paths[0] : zipName(input, order, paths);
  return {
    made: {
      order,
      file: paths.length > 0 ? name : undefined,
      paths,
      meshes,
      icons: pictures,
      notes,
    },
    files,
    download: () => ({
      name,
      bytes: isLone ? files.get(name)! : zipSync(Object.fromEntries(files)),
    }),
  };
}
