import { FormatError, type FilePosition } from '../errors.js';

/** Why a framework skips a whole `.xl` or tweak file. */
export type FileProblemKind =
  /** The system would not hand the file over. */
  | 'unreadable'
  /** It is past one of our limits on size or depth. */
  | 'limit'
  | 'encoding'
  | 'syntax'
  /** A tab stands in the indentation. */
  | 'tab'
  /** Lines end in a bare carriage return. */
  | 'line-ends'
  | 'no-break-space';

export type ProblemKind =
  | FileProblemKind
  /** A quote that is never closed takes the rest of the file. */
  | 'open-quote'
  /** The last line has no `key: ` and means nothing. */
  | 'stray-line'
  /** The file goes on after its first document or block, which is all that is read. */
  | 'rest-ignored'
  | 'repeated-key'
  /** Text where a list belongs, a list where a map belongs, and the like. */
  | 'wrong-shape'
  | 'exclude-ignored'
  | 'patch-without-targets'
  | 'unknown-language'
  /** A chunk number from 31 up, which names other chunks than the author meant. */
  | 'chunk-wraps'
  /** A tag with no rules, which leaves any earlier tag of its name in force. */
  | 'empty-tag'
  /** A `$(placeholder)` outside a template, which becomes empty text. */
  | 'blank-placeholder'
  /** A `$dlc` that no install satisfies. */
  | 'never-loads'
  | 'unknown-property'
  /** A lone flat whose type TweakXL neither knows nor can guess. */
  | 'untyped-flat'
  | 'unknown-type';

/** The data of a fault in a control file. */
export interface ProblemFields {
  readonly problem: ProblemKind;
  /** What the framework skips for it. A section takes the later ones with it. */
  readonly lost: 'file' | 'section' | 'entry' | 'field' | 'nothing';
  /** The key that it concerns: a section, a path, a language, a component or a record's field. */
  readonly key?: string;
  readonly record?: string;
}

/** A part of a control file that its framework skips, or reads otherwise than it was meant. */
export interface LineProblem extends ProblemFields {
  /** A whole sentence. */
  readonly message: string;
  readonly line: number;
}

/** A control file that its framework would skip whole. */
export class ControlFileError extends FormatError {
  constructor(
    readonly problem: FileProblemKind,
    reason: string,
    position: FilePosition,
  ) {
    const code = problem === 'limit' ? 'limit' : problem === 'encoding' ? 'unsupported' : 'corrupt';
    super(code, reason, position);
  }
}
