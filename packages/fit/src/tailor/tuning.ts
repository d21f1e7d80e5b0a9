// The lengths and limits that the stages of the tailor share. Lengths are in metres.

/** The room that is made between two garments, and between a garment and the skin. */
export const GAP = 0.002;
export const SKIN_GAP = 0.0025;
/** The share of a gap that already counts as clear, so that rounds come to an end. */
export const SLACK = 0.5;
/** The thickest that a garment is taken to be, from its lining to its shell. */
export const WALL = 0.025;
/** A fault no deeper than this is always safe to mend. */
export const SHALLOW = 0.008;
/** The furthest that one round lifts a point, before it is tested again. */
export const MAX_STEP = 0.02;
/** A wall met less squarely than this cosine is a hem turned in toward the skin. */
export const EDGE_ON = 0.2;
/** How far an edge may grow or shrink, as a ratio, where the body is no larger than the garment. */
export const STRETCH = 1.35;
/** The swells of the first round. */
export const SWELL = { minRadius: 0.04, sidedness: 0.3 } as const;
