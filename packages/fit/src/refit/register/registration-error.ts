export type BodyRole = 'source' | 'target';

export type RegistrationErrorCode =
  /** It has no triangles, or damaged ones. */
  | 'bad-body'
  /** Its size is not a person's, in metres. */
  | 'body-units'
  /** It is too small a part of the other, such as a lone arm. */
  | 'body-partial'
  /** The two stand in different poses, places or axes. */
  | 'body-pose';

/** Two bodies that cannot be matched. */
export class RegistrationError extends Error {
  override readonly name = 'RegistrationError';

  constructor(
    readonly code: RegistrationErrorCode,
    message: string,
    /** The body at fault, when it is one of the two. */
    readonly body?: BodyRole,
  ) {
    super(message);
  }
}
