export { type RefitChunk, refitGarment, type RefittedChunk } from './carry/refit-garment.js';
export type { BodySurface } from './register/body.js';
export { registerBodies, type Registration } from './register/register-bodies.js';
export {
  type BodyRole,
  RegistrationError,
  type RegistrationErrorCode,
} from './register/registration-error.js';
