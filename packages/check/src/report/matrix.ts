import { groupBy, unique } from '@v/resolver/internal';
import type { ClippingCell } from './report.js';

/** Clipping as a table: a row for each item, body and pair of layers, and a column for each pose. */
export interface ClippingMatrix {
  readonly poses: readonly string[];
  readonly rows: readonly {
    readonly items: string;
    readonly body: string;
    readonly pair: string;
    /** Parallel to `poses`. */
    readonly cells: readonly (ClippingCell | undefined)[];
  }[];
}

/** Lays out a report's `clipping` for display. */
export function toMatrix(cells: readonly ClippingCell[]): ClippingMatrix {
  const poses = unique(cells.map(({ pose }) => pose));
  const groups = groupBy(cells, ({ items, gender, body, inner, outer }) =>
    [items, gender, body, inner, outer].join('\n'),
  );
  const rows = Array.from(groups.values(), (row) => ({
    items: row[0].items.join(' + '),
    body: `${row[0].gender}, ${row[0].body}`,
    pair: `${row[0].inner} through ${row[0].outer}`,
    cells: poses.map((pose) => row.find((cell) => cell.pose === pose)),
  }));
  return { poses, rows };
}
