export type RigErrorCode = 'unknown-clip' | 'bad-option' | 'limit';

/** A request that a figure or poser cannot meet. */
export class RigError extends Error {
  override readonly name = 'RigError';
  readonly code: RigErrorCode;

  constructor(code: RigErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
