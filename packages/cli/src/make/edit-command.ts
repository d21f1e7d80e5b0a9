// What the commands that edit garments where they lie have in common.
import { fileName } from '@v/body-plan/internal';
import type { EditOptions, JobResult, MeshReport } from '@v/workshop';
import { table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { bodyInput, describeSaved, type JobFlags, runJob } from './job.js';

export interface EditFlags extends JobFlags {
  readonly on?: string;
}

interface EditCommand<Report extends MeshReport> {
  readonly name: string;
  run(options: EditOptions): Promise<JobResult<Report>>;
  /** What was done to a mesh that was written. */
  describe(report: Report): string;
}

const HINTS = {
  'no-game': 'Give --game or --mo2, or give the body as a file with --on.',
  'unknown-gender': 'Say which with --on female or --on male.',
  'no-weights': 'Give its .mesh, or a GLB that was exported with its skeleton.',
};

export async function editCommand<Report extends MeshReport>(
  input: string,
  flags: EditFlags,
  { name, run, describe }: EditCommand<Report>,
): Promise<void> {
  const { on } = flags;
  const saved = await runJob(
    {
      name,
      input,
      bodies: on === undefined ? [] : [on],
      hints: HINTS,
      run: async (options) =>
        run({ ...options, on: on === undefined ? undefined : await bodyInput(on, flags) }),
    },
    flags,
  );
  // The notes name the others, with the reason.
  const shown = saved.meshes.filter(({ status }) => status !== 'skipped');
  const rows = shown.map((mesh) => [
    fileName(mesh.path),
    mesh.status === 'written' ? describe(mesh) : mesh.status,
  ]);
  printResult(flags, saved, () => [...table(rows), ...describeSaved(saved, flags)]);
}
