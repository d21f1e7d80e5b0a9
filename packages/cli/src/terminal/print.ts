// Control and direction characters in a name could move the cursor or disguise a line.
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Text from a user's files, made safe for one line of a terminal. */
export const printable = (text: string): string => text.replace(UNSAFE, escape);

/** A large install's list has a million lines, which are not copied all at once. */
const LINES_PER_WRITE = 4096;

export function printLines(lines: readonly string[]): void {
  for (let at = 0; at < lines.length; at += LINES_PER_WRITE) {
    const batch = lines.slice(at, at + LINES_PER_WRITE);
    process.stdout.write(batch.map((line) => `${printable(line)}\n`).join(''));
  }
}

export function printError(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

export function printJson(value: unknown): void {
  const plain = (_: string, item: unknown): unknown =>
    typeof item === 'bigint' ? String(item) : item;
  printLines(JSON.stringify(value, plain, 2).split('\n'));
}

/** Prints a result as JSON, or else as the lines that `describe` makes of it. */
export function printResult<T>(
  flags: { readonly json?: boolean },
  result: T,
  describe: (result: T) => readonly string[],
): void {
  if (flags.json) printJson(result);
  else printLines(describe(result));
}
