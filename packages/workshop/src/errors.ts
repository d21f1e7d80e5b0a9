export type WorkshopErrorCode =
  /** A body of the game's is needed, and no game was given. */
  | 'no-game'
  /** What was given as a body holds none. */
  | 'no-body'
  /** The body to copy skin weights from has none. */
  | 'no-weights'
  /** Nothing says whether a garment is for the feminine or the masculine body. */
  | 'unknown-gender'
  /** A body's tag is needed and absent, is no valid name, or is given twice. */
  | 'bad-tag'
  /** The input holds no garment. */
  | 'no-garment'
  /** The size of an icon is out of range, or a picture is not the one that was asked for. */
  | 'bad-picture'
  /** Two bodies cannot be matched. `cause` is the `RegistrationError`. */
  | 'bodies-differ'
  /** The one file that was given cannot be edited. */
  | 'not-editable';

/** A job that cannot be done with these inputs. Nothing is made. */
export class WorkshopError extends Error {
  override readonly name = 'WorkshopError';

  constructor(
    readonly code: WorkshopErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
