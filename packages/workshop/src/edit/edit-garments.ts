import type { Note } from '@v/body-plan';
import type { Mesh } from '@v/formats';
import { BASE_BODY_TAG, cancelPoint, refitPath } from '@v/resolver/internal';
import { deliver, type Made } from '../add-on/deliver.js';
import { Bodies } from '../bodies/bodies.js';
import type { Body } from '../bodies/body.js';
import { type Garment, listGarments } from '../inputs/garments.js';
import { openInput } from '../inputs/input.js';
import type { BodyInput, JobOptions, JobResult, MeshReport } from '../job.js';
import { writeMeshBytes } from './mesh-bytes.js';
import { misplacedNote, skipNote } from './skips.js';

export interface EditOptions extends JobOptions {
  /** The body that the garments lie on. The game's own when absent. */
  readonly on?: BodyInput;
}

/** One kind of change, which leaves each garment at its path. */
export interface GarmentEdit<Figures> {
  /** What the add-on's name ends in, such as `support`. */
  readonly suffix: string;
  /** For progress, such as `Adding garment support`. */
  readonly label: string;
  /** The new mesh, with what to report of it, or else why it stays as it is. */
  edit(
    mesh: Mesh,
    context: EditContext,
  ): Promise<{ mesh: Mesh; report?: Figures } | Exclude<MeshReport['status'], 'written'>>;
}

export interface EditContext {
  /** Its depot path in a mod; the name of a lone file. */
  readonly path: string;
  readonly notes: Note[];
  /** Nothing, and a note, if the mesh was made for another body. The same object for the same body. */
  body(): Promise<Body | undefined>;
}

function wrongBodyNote(
  { path, tag, family, uses }: Garment,
  mesh: Mesh,
  body: Body | undefined,
): Note | undefined {
  if (!body) return skipNote(path, 'other-body', 'it was made for the other gender');
  // A fixed path is worn on every body, but a refit only on its own.
  const isRefit = family !== undefined || uses.some((use) => refitPath(use, tag));
  if (isRefit && tag !== (body.tag ?? BASE_BODY_TAG))
    return skipNote(path, 'other-body', `it was made for the body ${tag}`);
  return misplacedNote(path, mesh, body);
}

/** Applies an edit to each garment of the input, verifies the results and packages them. */
export async function editGarments<Figures extends object>(
  options: EditOptions,
  job: GarmentEdit<Figures>,
): Promise<JobResult<MeshReport & Partial<Figures>>> {
  const input = await openInput(options);
  const bodies = new Bodies(options, input.kind === 'mod' ? input.game : undefined);
  const garments = listGarments(input, options);
  const notes: Note[] = [];
  const made: Made[] = [];

  async function editOne(garment: Garment): Promise<[MeshReport['status'], Partial<Figures>?]> {
    const { path } = garment;
    const opened = await garment.open();
    if ('skip' in opened) {
      notes.push(opened.skip);
      return ['skipped'];
    }
    const body = async (): Promise<Body | undefined> => {
      const found = await bodies.under(opened, options.on);
      const skip = wrongBodyNote(garment, opened.mesh, found);
      if (skip) notes.push(skip);
      return skip ? undefined : found;
    };
    const edited = await job.edit(opened.mesh, { path, notes, body });
    if (typeof edited === 'string') {
      // The file that was asked for appears, so that the next step of a script finds it.
      if (input.kind === 'file') made.push({ source: path, path, bytes: opened.bytes });
      return [edited];
    }
    const { bytes, notes: own } = await writeMeshBytes(opened, edited.mesh, options.decompress);
    notes.push(...own);
    if (!bytes) return ['skipped'];
    made.push({ source: path, path, bytes });
    return ['written', edited.report];
  }

  const mayCancel = cancelPoint(options.signal);
  const meshes: (MeshReport & Partial<Figures>)[] = [];
  for (const garment of garments) {
    options.onProgress?.({ label: job.label, done: meshes.length, total: garments.length });
    await mayCancel();
    const [status, figures] = await editOne(garment);
    meshes.push(Object.assign({ source: garment.path, path: garment.path, status }, figures));
  }
  return { meshes, ...deliver(input, made, notes, { ...options, suffix: job.suffix }) };
}
