import { systemCause } from '@v/resolver/node/internal';

export const EXIT = { findings: 1, badInput: 2, interrupted: 130 };

/** Arguments or files that the command cannot work with. The message says what to do. */
export class UsageError extends Error {
  override readonly name = 'UsageError';
}

/** One line for any failure. `file` names the file where the error itself does not. */
export function describeFailure(error: unknown, file?: string): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path, message, stack } = error as NodeJS.ErrnoException;
  if (process.env.VBODY_DEBUG) console.error(stack); // oxlint-disable-line no-console
  const cause = systemCause(code);
  const subject = file ?? (cause && path);
  return `${subject ? `${subject}: ` : ''}${cause ?? message}`;
}
