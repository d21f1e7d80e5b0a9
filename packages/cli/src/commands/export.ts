import type { Note } from '@v/body-plan';
import { writeGlbWithNotes } from '@v/formats/glb';
import { uniqueNotes } from '@v/resolver/internal';
import { type FigureAssets, buildFigure, type Figure, storedMeshes } from '@v/rig';
import { printOnGame } from '../choose-v/print-on-game.js';
import { fileOutput } from '../files/output.js';
import { count, noteSection } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';
import { type FigureFlags, figureOptions, loadFromFlags, opensGame } from './figure-flags.js';

declare module '@v/body-plan' {
  interface NoteFields {
    /** An exported part lacks the triangles that its clothes hide. */
    'triangles-left-out': { readonly triangles: number };
  }
}

interface ExportFlags extends FigureFlags {
  readonly output: string;
  readonly keepHidden?: boolean;
  readonly shapeKeys?: boolean;
}

interface Exported {
  readonly bytes: Uint8Array;
  readonly notes: readonly Note[];
}

/** Loose files are written without materials, so a missing texture costs them nothing. */
const MATERIAL_NOTES: readonly Note['code'][] = [
  'material-resource-wrong',
  'dynamic-material-broken',
];

/** Loose files keep their own joints, shape keys and garment data, so that they import again. */
function exportStored(figure: Figure, assets: FigureAssets): Promise<Exported> {
  const stored = storedMeshes(figure, assets);
  return writeGlbWithNotes(
    figure.plan.parts.flatMap(({ id, component: name }) => {
      const mesh = stored.get(id);
      return mesh ? { name, mesh } : [];
    }),
  );
}

function leftOutNotes({ parts }: Figure): Note[] {
  return parts.flatMap(({ id, planned, fit }): Note[] => {
    const triangles = fit?.removedTriangles ?? 0;
    const message = `${planned.component} is written without ${count(triangles, 'triangle')} that clothes hide. --keep-hidden keeps them.`;
    return triangles > 0 ? [{ code: 'triangles-left-out', part: id, triangles, message }] : [];
  });
}

async function exportBaked(figure: Figure, { pose, shapeKeys }: ExportFlags): Promise<Exported> {
  const { exportGlb } = await import('@v/renderer/bake');
  const { bytes, notes } = await exportGlb(figure, { clip: pose, shapeKeys });
  return { bytes, notes: [...leftOutNotes(figure), ...notes] };
}

export async function exportGlb(files: readonly string[], flags: ExportFlags): Promise<void> {
  const { output } = flags;
  const isLoose = files.length > 0 && !flags.onV;
  const isStored = isLoose && !flags.pose;
  const options = { ...figureOptions(flags), removeHidden: !isLoose && !flags.keepHidden };
  const write = await fileOutput(output, '.glb', { ...flags, files });
  const { bytes, notes } = await withProgress(async (report) => {
    const { plan, assets } = await loadFromFlags(files, flags, report, { glbMaterials: !isStored });
    report('Fitting');
    const figure = buildFigure(plan, assets, options);
    report('Exporting');
    const made = await (isStored ? exportStored(figure, assets) : exportBaked(figure, flags));
    const kept = figure.notes.filter(({ code }) => !isStored || !MATERIAL_NOTES.includes(code));
    return { ...made, notes: uniqueNotes([...kept, ...made.notes]) };
  });
  write(bytes);
  const print = opensGame(files, flags) ? printOnGame : printResult;
  print(flags, { output, bytes: bytes.length, notes }, (result) => [
    `Wrote ${output} (${(bytes.length / 1e6).toFixed(1)} MB)`,
    ...noteSection(result.notes),
  ]);
}
