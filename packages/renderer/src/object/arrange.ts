import { Box3, Vector3 } from 'three';
import type { DrawnPart } from './build-scene.js';
import type { Display } from './display.js';
import { groupGarments, isClothing } from './layer-colors.js';

/** The gap between the columns of an exploded view, in metres. */
const COLUMN_GAP = 0.06;
/** Garments that overlap by less than this in height can share a column. */
const LEAST_OVERLAP = 0.02;

const restBounds = (parts: readonly DrawnPart[]): Box3 =>
  parts
    .flatMap(({ chunks }) => chunks)
    .reduce((box, { geometry }) => box.union(geometry.restBounds), new Box3());

/** Puts each garment in the first column beyond all the garments that it is worn over. */
function sortIntoColumns(parts: readonly DrawnPart[]): DrawnPart[][] {
  const columns: DrawnPart[][] = [parts.filter(({ part }) => !isClothing(part.planned))];
  for (const ids of groupGarments(parts.map(({ part }) => part.planned))) {
    const garment = parts.filter(({ part }) => ids.includes(part.id));
    const box = restBounds(garment).expandByVector(new Vector3(0, Infinity, -LEAST_OVERLAP));
    const beneath = columns.findLastIndex((column) =>
      column.some((other) => restBounds([other]).intersectsBox(box)),
    );
    (columns[Math.max(beneath, 0) + 1] ??= []).push(...garment);
  }
  return columns;
}

/** Applies the parts of a display that need no new mesh or material. */
export function arrangeParts(parts: readonly DrawnPart[], display: Display): void {
  let edge: number | undefined;
  for (const column of display.exploded > 0 ? sortIntoColumns(parts) : [parts]) {
    const { min, max } = restBounds(column);
    if (min.x > max.x) continue;
    // Seen from the front, the columns run from left to right, which is towards −X.
    const shift = edge === undefined ? 0 : edge - COLUMN_GAP - max.x;
    edge = min.x + shift;
    for (const { meshes } of column.flatMap(({ chunks }) => chunks)) {
      for (const { offset } of meshes) offset.x = shift * Math.min(display.exploded, 1);
    }
  }
  for (const { part, view, chunks } of parts) {
    const cut = display.section !== null && (display.section.cutBody || isClothing(part.planned));
    view.uniforms.cut.value = cut;
    view.uniforms.highlight.value = part.id === display.highlight ? 1 : 0;
    const heat = display.mode === 'heat' ? display.heat?.get(part.id) : undefined;
    for (const { geometry } of chunks) {
      geometry.setHeat(
        heat?.[part.chunks.findIndex(({ index }) => index === geometry.chunk.index)],
      );
    }
  }
}
