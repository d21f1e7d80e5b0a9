import { ControlFileError, type FileProblemKind } from '../problem.js';

export type TokenKind = 'name' | 'number' | 'string' | 'symbol' | 'end';

/** The game's largest source has some 10,000. */
const MAX_TOKENS = 2_000_000;
const GAP = /\s+|\/\/[^\r\n]*|\/\*[^]*?\*\//y;
const PATTERNS: readonly [TokenKind, RegExp][] = [
  ['name', /[A-Za-z_][\w.]*/y],
  ['symbol', /[+-]?=|[{}[\]()<>:;,]/y],
  // There are no escapes: a backslash belongs to a path.
  ['string', /"[^"]*"/y],
  ['number', /-?(?:\d+\.?\d*|\.\d+)f?/y],
];

/** Steps through the tokens of a `.tweak` file, past white space and comments. */
export class SourceTokens {
  kind: TokenKind = 'end';
  text = '';
  line = 1;
  /** The line of the token before, which is where a missing `;` belongs. */
  #lastLine = 1;
  #offset = 0;
  #count = 0;

  constructor(
    readonly source: string,
    readonly file?: string,
  ) {
    this.next();
  }

  /** Gives the current token's text, and moves on. */
  next(): string {
    const { text } = this;
    this.#lastLine = this.line;
    this.#countLines(text);
    for (let gap = this.#match(GAP); gap; gap = this.#match(GAP)) this.#countLines(gap);
    if (++this.#count > MAX_TOKENS) this.fail(`over the limit of ${MAX_TOKENS} tokens`, 'limit');
    for (const [kind, pattern] of PATTERNS) {
      this.kind = kind;
      this.text = this.#match(pattern);
      if (this.text) return text;
    }
    this.kind = 'end';
    const rest = this.source.slice(this.#offset, this.#offset + 2);
    if (rest[0] === '"') this.fail('a quote is never closed');
    if (rest === '/*') this.fail('a comment is never closed');
    if (rest) this.fail(`${JSON.stringify(rest[0])} cannot stand outside quotes`);
    return text;
  }

  /** Moves past the current token if it is this one. */
  accept(text: string): boolean {
    if (this.text !== text) return false;
    this.next();
    return true;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) this.unexpected(`"${symbol}"`, this.#lastLine);
  }

  take(kind: TokenKind, what: string): string {
    return this.kind === kind ? this.next() : this.unexpected(what);
  }

  unexpected(what: string, line = this.line): never {
    const found =
      this.kind === 'end' ? 'the end of the file' : JSON.stringify(this.text.slice(0, 40));
    throw new ControlFileError('syntax', `expected ${what} before ${found}`, {
      file: this.file,
      line,
    });
  }

  fail(reason: string, problem: FileProblemKind = 'syntax'): never {
    throw new ControlFileError(problem, reason, { file: this.file, line: this.line });
  }

  #match(pattern: RegExp): string {
    pattern.lastIndex = this.#offset;
    const match = pattern.exec(this.source)?.[0] ?? '';
    this.#offset += match.length;
    return match;
  }

  #countLines(text: string): void {
    for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) this.line++;
  }
}
