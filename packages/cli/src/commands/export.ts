import type { Note } from '@v/body-plan';
import type { Assets, MeshChunk } from '@v/formats';
import { writeGlb } from '@v/formats/glb';
import { uniqueNotes } from '@v/resolver';
import { withoutDefaultShape, type Figure, type FigureChunk } from '@v/rig';
import type { DrawFlags } from '../choose-v/flags.js';
import { makeFigure } from '../choose-v/make-figure.js';
import { inputPaths } from '../choose-v/open-v.js';
import { assertExtension, assertOutside, writeOutput } from '../files/output.js';
import { noteSection } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';

interface ExportFlags extends DrawFlags {
  readonly output: string;
}

interface Exported {
  readonly bytes: Uint8Array;
  readonly notes: readonly Note[];
}

/** The stored chunk where the fit put it. Its support shape stays where its author made it. */
function fitted(chunk: MeshChunk, drawn: FigureChunk | undefined): MeshChunk {
  if (!drawn) return chunk;
  const { positions, normals, tangents, indices } = withoutDefaultShape(drawn, chunk);
  const offsets = chunk.garment?.offsets?.map(
    (offset, i) => offset - (positions[i] - chunk.positions[i]),
  );
  const garment = chunk.garment && { ...chunk.garment, offsets };
  return { ...chunk, positions, normals, tangents, indices, garment };
}

/** Loose files keep their own joints, shape keys and garment data, so that they import again. */
async function exportLoose(figure: Figure, assets: Assets): Promise<Exported> {
  const meshes = figure.plan.parts.flatMap(({ id, component }) => {
    const mesh = assets.parts.get(id)?.mesh;
    if (!mesh) return [];
    const drawn = figure.parts.find((part) => part.id === id)?.chunks;
    const chunks = mesh.chunks.map((chunk, i) =>
      fitted(
        chunk,
        drawn?.find(({ index }) => index === i),
      ),
    );
    return { name: component, mesh: { ...mesh, chunks } };
  });
  return { bytes: await writeGlb(meshes), notes: [] };
}

export async function exportGlb(files: readonly string[], flags: ExportFlags): Promise<void> {
  const { output, pose } = flags;
  assertExtension(output, '.glb');
  assertOutside(output, [...files, ...inputPaths(flags)]);
  const { bytes, notes } = await withProgress(async (report) => {
    const { figure, assets, notes: earlier } = await makeFigure(files, flags, report);
    report('Exporting');
    const made: Exported =
      files.length && !pose
        ? await exportLoose(figure, assets)
        : await (await import('@v/renderer/bake')).exportGlb(figure, { clip: pose });
    return { ...made, notes: uniqueNotes([...earlier, ...made.notes]) };
  });
  writeOutput(output, bytes);
  printResult(flags, { output, bytes: bytes.length, notes }, () => [
    `Wrote ${output} (${(bytes.length / 1e6).toFixed(1)} MB)`,
    ...noteSection(notes),
  ]);
}
