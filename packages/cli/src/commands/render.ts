import type { Note } from '@v/body-plan';
import type { Shot } from '@v/renderer';
import { uniqueNotes } from '@v/resolver/internal';
import { buildFigure, createPoser } from '@v/rig';
import { withPainter } from '../browser/draw-picture.js';
import { printOnGame } from '../choose-v/print-on-game.js';
import { fileOutput } from '../files/output.js';
import { noteSection } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';
import { type FigureFlags, figureOptions, loadFromFlags, opensGame } from './figure-flags.js';

interface RenderFlags extends FigureFlags, Omit<Shot, 'figure' | 'only'> {
  readonly output: string;
}

export async function render(files: readonly string[], flags: RenderFlags): Promise<void> {
  const { output, width, height, view, frame, background, pose } = flags;
  const options = figureOptions(flags);
  const write = await fileOutput(output, '.png', { ...flags, files });
  const color = flags.color ?? (files.length > 0 && !flags.onV ? 'layers' : 'materials');
  let figureNotes: readonly Note[] = [];
  const { png, notes } = await withProgress((report) =>
    withPainter(async (draw) => {
      const { plan, assets } = await loadFromFlags(files, flags, report, {
        glbMaterials: color === 'materials',
      });
      const figure = buildFigure(plan, assets, options);
      figureNotes = figure.notes;
      // An unknown clip ends the command here, with the names of those that exist.
      if (pose) createPoser(figure).pose(pose);
      report('Drawing');
      return draw({ figure, width, height, view, frame, background, color, pose });
    }),
  );
  write(png);
  const print = opensGame(files, flags) ? printOnGame : printResult;
  print(
    flags,
    { output, width, height, notes: uniqueNotes([...figureNotes, ...notes]) },
    (result) => [`Wrote ${output} (${width} × ${height})`, ...noteSection(result.notes)],
  );
}
