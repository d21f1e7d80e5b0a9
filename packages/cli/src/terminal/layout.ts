import type { Note } from '@v/body-plan';

/** Rows as indented lines, with their columns aligned. Numbers align right. */
export function table(rows: readonly (readonly (string | number)[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, i) => (widths[i] = Math.max(widths[i] ?? 0, String(cell).length)));
  }
  const pad = (cell: string | number, i: number): string =>
    typeof cell === 'number' ? String(cell).padStart(widths[i]) : cell.padEnd(widths[i]);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

/** A heading and its lines, or nothing when there are none. */
export function section(heading: string, lines: readonly string[]): string[] {
  return lines.length ? ['', heading, ...lines] : [];
}

export function describeNote({ message, file, line }: Note): string {
  if (!file || message.includes(file)) return message;
  return `${file}${line ? `:${line}` : ''}: ${message}`;
}

/** The first `most` lines and a count of the rest, unless that would save no line. */
export function firstOf(lines: string[], most: number, more = 'more'): string[] {
  const rest = lines.length - most;
  return rest > 1 ? [...lines.slice(0, most), `and ${rest} ${more} (--json lists all)`] : lines;
}

/** A large install can have hundreds of notes of one kind, which would bury the others. */
const NOTES_OF_A_KIND = 5;

export function noteSection(notes: readonly Note[]): string[] {
  const byCode = new Map<string, Set<string>>();
  for (const note of notes) {
    byCode.set(note.code, (byCode.get(note.code) ?? new Set<string>()).add(describeNote(note)));
  }
  const lines = [...byCode].flatMap(([code, texts]) =>
    firstOf([...texts], NOTES_OF_A_KIND, `more of the kind ${code}`),
  );
  return section(
    'Notes',
    lines.map((line) => `  ${line}`),
  );
}

export { counted as count } from '@v/body-plan/internal';
