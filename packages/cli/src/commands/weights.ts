import { addWeights, type WeightsReport } from '@v/workshop';
import { editCommand, type EditFlags } from '../make/edit-command.js';
import { count } from '../terminal/layout.js';

function describe({ joints }: WeightsReport): string {
  const { added, removed, dangles, count: total } = joints!;
  return [
    count(total, 'joint'),
    added.length > 0 && `${added.length} added`,
    removed.length > 0 && `${removed.length} of another skeleton removed`,
    dangles.length > 0 && `${dangles.length} of its own kept`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const weights = (input: string, flags: EditFlags): Promise<void> =>
  editCommand(input, flags, { name: 'weights', run: addWeights, describe });
