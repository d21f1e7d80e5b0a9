export type PlanErrorCode = 'bad-gender' | 'bad-view' | 'bad-morph-rule' | 'bad-chunk-mask';

/** Input that no rule can give a meaning to. */
export class PlanError extends Error {
  override readonly name = 'PlanError';
  readonly code: PlanErrorCode;

  constructor(code: PlanErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** Types do not reach a JavaScript caller or a JSON file, so a value of a union is checked. */
export function requireOneOf(code: PlanErrorCode, value: string, allowed: readonly string[]): void {
  if (allowed.includes(value)) return;
  throw new PlanError(code, `${JSON.stringify(value)} is not one of ${allowed.join(', ')}`);
}
