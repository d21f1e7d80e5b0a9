import type { Note } from '@v/body-plan';
import type { Mesh } from '@v/formats';
import { misplacementOn } from '@v/rig/internal';
import { type Body, chunksOf } from '../bodies/body.js';
import type { SkipCause } from '../notes.js';

export const skipNote = (file: string, cause: SkipCause, reason: string): Note => ({
  code: 'mesh-skipped',
  cause,
  file,
  message: `${file} is left as it is: ${reason}.`,
});

/** The skip for a garment whose units or axes keep it off its body. */
export function misplacedNote(file: string, { chunks }: Mesh, body: Body): Note | undefined {
  const found = misplacementOn(chunksOf(body))(chunks);
  return found && skipNote(file, 'misplaced', `it ${found.reason}`);
}
