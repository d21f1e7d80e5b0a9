import type { Note } from '@v/body-plan';
import { tenths } from '@v/body-plan/internal';
import { measureClipping, type Registration, RegistrationError } from '@v/fit';
import { movesOf } from '@v/fit/internal';
import type { Decompress, Mesh } from '@v/formats';
import { boundGender, memo } from '@v/resolver/internal';
import { GENDER_WORDS } from '../bodies/bodies.js';
import { bindsOf, type Body, chunksOf, finestChunks } from '../bodies/body.js';
import { writeMeshBytes, type Written } from '../edit/mesh-bytes.js';
import type { OpenGarment } from '../inputs/garments.js';
import { rebind } from './rebind.js';
import { refitMeshes, register } from './refit-meshes.js';

/** Meshes that go from one body to another together. Plain data, so another thread can do it. */
export interface RefitTask {
  /** The same for every task of one job that has the same two bodies. */
  readonly pair: string;
  readonly from: Body;
  readonly to: Body;
  /** Meshes whose joints stand in for those that `to` lacks. */
  readonly skeleton: readonly Mesh[];
  readonly garments: readonly OpenGarment[];
  readonly repeat: number;
}

/** Skin that shows through a mesh, in cm². */
export interface RefitClipping {
  /** The original, on the body that it was made for. */
  readonly original: number;
  /** The original, on the new body. */
  readonly before: number;
  /** The refit, on the new body. */
  readonly after: number;
}

export interface RefittedMesh extends Written {
  readonly movedVertices: number;
  readonly maxMoveMm: number;
  readonly isRebound: boolean;
  readonly clipping: RefitClipping;
}

export type RefitTaskResult =
  | {
      readonly solveMs: number;
      readonly meshes: readonly RefittedMesh[];
      readonly notes: readonly Note[];
    }
  | { readonly mismatch: Pick<RegistrationError, 'code' | 'message' | 'body'> };

/** A body without its head still has this much of the skin of one with it. */
const WHOLE_BODY = 0.85;

function clippingCm2(body: Body, { chunks }: Mesh): number {
  const { visibleArea } = measureClipping([
    { name: 'body', score: 0, body: true, chunks: chunksOf(body) },
    { name: 'garment', score: 1, body: false, chunks: finestChunks(chunks) },
  ]);
  return tenths(1e4 * visibleArea);
}

function bindingNotes(
  { name: file, mesh, gender }: OpenGarment,
  { from, to }: RefitTask,
  kept?: string[],
): Note[] {
  if (kept) {
    const rest =
      kept.length > 0
        ? ` These joints are not in it, and stay where they were: ${kept.join(', ')}.`
        : '';
    return [
      {
        code: 'rebound',
        file,
        kept,
        message: `${file} is now bound to the skeleton of ${to.name}.${rest}`,
      },
    ];
  }
  const own = gender ?? from.gender;
  if (mesh.jointNames.length === 0 || !own || !to.gender || own === to.gender) return [];
  const message = `${file} keeps its ${GENDER_WORDS[own]} skeleton, as ${to.name} has none to give, so it will bend wrongly on a ${GENDER_WORDS[to.gender]} V. Give a skinned body, or the game.`;
  return [{ code: 'no-skeleton', file, gender: to.gender, message }];
}

function coverageNotes({ coverage }: Registration, { from, to }: RefitTask): Note[] {
  if (coverage >= WHOLE_BODY) return [];
  const message = `${to.name} has ${Math.round(100 * coverage)}% of the skin of ${from.name}, and cloth over the rest is not fitted. Give its arms and feet too.`;
  return [{ code: 'body-incomplete', coverage, message }];
}

/** Does the tasks of one job, and registers each pair of bodies once. A thread has one of its own. */
export class RefitSolver {
  /** Tasks come pair by pair, so one registration is enough. */
  #last?: { readonly pair: string; readonly registration: Registration };
  /** By file: it is the same for every target. */
  readonly #originalClipping = new Map<string, number>();

  constructor(private readonly decompress?: Decompress) {}

  async run(task: RefitTask): Promise<RefitTaskResult> {
    try {
      const { registration, refitted, solveMs } = this.#solve(task);
      const meshes: RefittedMesh[] = [];
      for (const [at, garment] of task.garments.entries())
        meshes.push(await this.#finish(task, garment, refitted[at]));
      return { solveMs, meshes, notes: coverageNotes(registration, task) };
    } catch (error) {
      if (!(error instanceof RegistrationError)) throw error;
      // An error loses its class and fields on the way to another thread.
      return { mismatch: { code: error.code, message: error.message, body: error.body } };
    }
  }

  #solve({ pair, from, to, garments, repeat }: RefitTask): {
    registration: Registration;
    refitted: Mesh[];
    solveMs: number;
  } {
    const known = this.#last?.pair === pair ? this.#last.registration : undefined;
    let solveMs = Infinity;
    for (let run = 1; ; run++) {
      const start = performance.now();
      const registration = known ?? register(from, to);
      this.#last = { pair, registration };
      const refitted = refitMeshes(
        registration,
        garments.map(({ mesh }) => mesh),
      );
      solveMs = Math.min(solveMs, performance.now() - start);
      if (run >= repeat) return { registration, refitted, solveMs };
    }
  }

  async #finish(task: RefitTask, garment: OpenGarment, refitted: Mesh): Promise<RefittedMesh> {
    const { from, to, skeleton } = task;
    const isBoundRight = to.gender !== undefined && boundGender(refitted) === to.gender;
    const rebound = isBoundRight
      ? undefined
      : rebind(refitted, bindsOf([...to.meshes, ...skeleton]));
    const { bytes, notes } = await writeMeshBytes(
      garment,
      rebound?.mesh ?? refitted,
      this.decompress,
    );
    return {
      bytes,
      notes: bytes ? [...notes, ...bindingNotes(garment, task, rebound?.kept)] : notes,
      ...movesOf(garment.mesh, refitted),
      isRebound: rebound !== undefined,
      clipping: {
        original: memo(this.#originalClipping, garment.name, () => clippingCm2(from, garment.mesh)),
        before: clippingCm2(to, garment.mesh),
        after: clippingCm2(to, refitted),
      },
    };
  }
}
