import type { Note } from '@v/body-plan';
import { uniqueNotes } from '@v/resolver';
import { drawPicture } from '../browser/draw-picture.js';
import type { PictureSettings } from '../browser/render-job.js';
import type { DrawFlags } from '../choose-v/flags.js';
import { makeFigure } from '../choose-v/make-figure.js';
import { inputPaths } from '../choose-v/open-v.js';
import { assertExtension, assertOutside, writeOutput } from '../files/output.js';
import { noteSection } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';

interface RenderFlags extends DrawFlags, PictureSettings {
  readonly output: string;
}

export async function render(files: readonly string[], flags: RenderFlags): Promise<void> {
  const { output, width, height, view, frame, background, pose } = flags;
  assertExtension(output, '.png');
  assertOutside(output, [...files, ...inputPaths(flags)]);
  const color = flags.color ?? (files.length ? 'layers' : 'materials');
  let earlier: Note[] = [];
  const { png, notes } = await withProgress((report) =>
    drawPicture(async () => {
      const { figure, notes: made } = await makeFigure(files, flags, report);
      earlier = made;
      report('Drawing');
      return { figure, width, height, view, frame, background, color, pose };
    }),
  );
  writeOutput(output, png);
  printResult(
    flags,
    { output, width, height, notes: uniqueNotes([...earlier, ...notes]) },
    (result) => [`Wrote ${output} (${width} × ${height})`, ...noteSection(result.notes)],
  );
}
