/** One number that changes every frame. Passed bare, the engine would box it on the heap. */
export type Cell = Float64Array;

export const createCell = (value = 0): Cell => Float64Array.of(value);
