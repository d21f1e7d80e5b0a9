/** Why a rule decided as it did. The code is stable; the message names the inputs. */
export interface Reason {
  readonly code: string;
  readonly message: string;
}

/** Input that no rule can give a meaning to. */
export class PlanError extends Error {
  override readonly name = 'PlanError';
  readonly code: 'bad-morph-rule' | 'bad-chunk-mask';

  constructor(code: PlanError['code'], message: string) {
    super(message);
    this.code = code;
  }
}
