import { connectedComponents } from './graph.js';
import { boundsOf } from './spatial-order.js';
import type { Surface } from './surface.js';

/** A separate piece whose box has a shorter diagonal, in metres, is a button, stud or buckle. */
const SMALL_PART = 0.07;

/** The vertices of each separate piece. */
export function piecesOf({ positions, triangles }: Surface): Int32Array[] {
  const pieces = new Map<number, number[]>();
  connectedComponents(positions.length / 3, triangles, 3).forEach((piece, vertex) => {
    if (piece === vertex) pieces.set(piece, [vertex]);
    else pieces.get(piece)!.push(vertex);
  });
  return Array.from(pieces.values(), (vertices) => Int32Array.from(vertices));
}

/** The pieces that are hardware, and must keep their shape. */
export function smallParts(surface: Surface): Int32Array[] {
  return piecesOf(surface).filter((vertices) => {
    const [x, y, z, maxX, maxY, maxZ] = boundsOf(surface.positions, vertices);
    return Math.hypot(maxX - x, maxY - y, maxZ - z) < SMALL_PART;
  });
}
