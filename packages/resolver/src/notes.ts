/** Something that was missing, broken or assumed. It cost only its own part. */
export interface Note {
  /** Stable. Where a mod's fault has an id in `vbody check`, the code is that id. */
  readonly code: string;
  readonly message: string;
  /** The file that holds the fault: a depot path, or a file on disk for `.xl` and tweak files. */
  readonly file?: string;
  /** One-based line, in a text file. */
  readonly line?: number;
  /** The property that holds the fault, such as `appearances[0].appearanceResource`. */
  readonly field?: string;
  /** The name or depot path that was looked for and not found. */
  readonly missing?: string;
  /** Names like `missing` that do exist, nearest first. */
  readonly near?: readonly string[];
  /** The record or creator option that was being resolved. */
  readonly subject?: string;
}
