/** Backslashes need no escape between single quotes. */
export const quoted = (text: string): string =>
  /^\w[\w\\./-]*$/.test(text) ? text : `'${text.replaceAll("'", "''")}'`;
const indented = (lines: readonly string[]): string[] => lines.map((line) => `  ${line}`);

/** A key with its lines under it, or nothing when there are none. */
export const block = (key: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [`${quoted(key)}:`, ...indented(lines)] : [];
