import { join } from 'node:path';
import { tailorMeshes, type TailoredMeshes } from '@v/rig';
import { assertOutside, writeOutput } from '../files/output.js';
import { count, section, table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';
import { readScene, type Component } from './fit-read.js';
import { fittedGlb } from './fit-write.js';

interface FitFlags {
  readonly output: string;
  readonly repeat: number;
  readonly bakeSupport?: boolean;
  readonly json?: boolean;
}

const tenths = (value: number): number => Math.round(10 * value) / 10;

function solve(
  components: readonly Component[],
  { repeat, bakeSupport }: FitFlags,
): TailoredMeshes & { solveMs: number } {
  let solveMs = Infinity;
  for (let run = 1; ; run++) {
    const start = performance.now();
    const result = tailorMeshes(components, { bakeSupport });
    solveMs = Math.min(solveMs, performance.now() - start);
    if (run >= repeat) return { ...result, solveMs };
  }
}

export async function fit(dir: string, flags: FitFlags): Promise<void> {
  const { output } = flags;
  const { components, companions, notes: sceneNotes } = await readScene(dir);
  const inputs = [...components, ...companions].map(({ file }) => file);
  for (const file of inputs)
    assertOutside(
      join(output, file),
      inputs.map((input) => join(dir, input)),
    );

  const result = await withProgress(async (report) => {
    report('Tailoring');
    return solve(components, flags);
  });
  // Everything is encoded before anything is written, so that a failure leaves no half of a scene.
  const encoded = await Promise.all(
    components.map(async (component, index) => ({
      file: component.file,
      bytes: component.body ? component.bytes : await fittedGlb(component, result, index),
    })),
  );
  for (const { file, bytes } of [...encoded, ...companions]) writeOutput(join(output, file), bytes);

  const layers = components.map(({ name, score, body }, index) => {
    const { movedVertices, maxMove } = result.layers[index];
    return { name, score, body, movedVertices, maxMoveMm: tenths(1000 * maxMove) };
  });
  const notes = [...sceneNotes, ...result.notes.map(({ code, message }) => ({ code, message }))];
  const solveMs = tenths(result.solveMs);
  printResult(flags, { solveMs, output, layers, notes }, () => [
    `Wrote ${count(encoded.length, 'component')} to ${output}, solved in ${solveMs} ms`,
    ...section(
      'Innermost first',
      table(
        layers.map(({ name, score, body, movedVertices, maxMoveMm }) => [
          name,
          score,
          body
            ? 'body, unchanged'
            : `${movedVertices.toLocaleString('en')} vertices moved, by up to ${maxMoveMm} mm`,
        ]),
      ),
    ),
    ...section(
      'Notes',
      notes.map(({ message }) => `  ${message}`),
    ),
  ]);
}
