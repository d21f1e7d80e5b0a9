import { addSupport, removeSupport, type SupportReport } from '@v/workshop';
import { UsageError } from '../failure.js';
import { editCommand, type EditFlags } from '../make/edit-command.js';

interface SupportFlags extends EditFlags {
  readonly replace?: boolean;
  readonly remove?: boolean;
}

export function support(input: string, flags: SupportFlags): Promise<void> {
  const { remove, replace, on } = flags;
  if (remove && (replace || on !== undefined)) {
    throw new UsageError('--remove needs no body and makes nothing: leave out --on and --replace');
  }
  return editCommand<SupportReport>(input, flags, {
    name: 'support',
    run: remove ? removeSupport : (options) => addSupport({ ...options, replace }),
    describe: ({ maxOffsetMm }) =>
      remove ? 'support removed' : `squeezes by up to ${maxOffsetMm} mm`,
  });
}
