export type PlanErrorCode = 'bad-morph-rule' | 'bad-chunk-mask';

/** Input that no rule can give a meaning to. */
export class PlanError extends Error {
  override readonly name = 'PlanError';
  readonly code: PlanErrorCode;

  constructor(code: PlanErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}
