export type FormatErrorCode =
  | 'unknown-format'
  /** A sound resource, of another class than was asked for. */
  | 'wrong-kind'
  | 'truncated'
  | 'corrupt'
  | 'unsupported'
  | 'limit'
  /** What was written failed its verification. */
  | 'unsound';

/** Where in a file a fault lies. */
export interface FilePosition {
  readonly file?: string;
  /** Byte offset, in a binary file. */
  readonly offset?: number;
  /** One-based line, in a text file. */
  readonly line?: number;
}

/** Bytes that are not what their reader needs. Every reader throws this and nothing else. */
export class FormatError extends Error implements FilePosition {
  override readonly name = 'FormatError';
  readonly code: FormatErrorCode;
  /** The cause alone; `message` adds the position. */
  readonly reason: string;
  readonly file?: string;
  readonly offset?: number;
  readonly line?: number;

  constructor(code: FormatErrorCode, reason: string, { file, offset, line }: FilePosition = {}) {
    const prefix = file === undefined ? '' : `${file}: `;
    const byte = offset === undefined ? '' : ` (at byte ${offset})`;
    super(`${prefix}${reason}${line === undefined ? byte : ` (line ${line})`}`);
    this.code = code;
    this.reason = reason;
    this.file = file;
    this.offset = offset;
    this.line = line;
  }
}
