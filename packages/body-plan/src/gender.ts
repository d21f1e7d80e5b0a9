import { requireOneOf } from './plan-error.js';

/** The body's gender. The voice changes nothing that is drawn. */
export type Gender = 'female' | 'male';

export const requireGender = (gender: Gender): void =>
  requireOneOf('bad-gender', gender, ['female', 'male']);
