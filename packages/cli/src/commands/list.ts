import type { VFlags } from '../choose-v/flags.js';
import { openInstall } from '../choose-v/open-v.js';
import { printOnGame } from '../choose-v/print-on-game.js';
import { noteSection, section, table } from '../terminal/layout.js';
import { withProgress } from '../terminal/progress.js';
import { limitGarbage } from './limit-garbage.js';

export async function list(text: string | undefined, flags: VFlags): Promise<void> {
  const wanted = text?.toLowerCase() ?? '';
  const matching = <T>(entries: readonly T[], texts: (entry: T) => (string | undefined)[]): T[] =>
    entries.filter((entry) => texts(entry).some((own) => own?.toLowerCase().includes(wanted)));
  limitGarbage();
  const found = await withProgress(async (report) => {
    const game = await openInstall(flags, report);
    const { gender } = flags;
    return {
      items: matching(await game.listItems(), (item) => [
        item.record,
        item.label,
        item.area,
        item.mod,
      ]),
      options: matching(await game.listOptions({ gender }), ({ name, label }) => [name, label]),
      bodies: matching(await game.listBodies(gender), ({ name }) => [name]),
      notes: game.notes,
      arms: matching(await game.listArms(), ({ record, label }) => [record, label]),
      clips: matching(await game.listClips(gender), ({ name, idle }) => [
        name,
        idle ? 'idle' : undefined,
      ]),
    };
  });
  printOnGame(flags, found, ({ items, notes, options, bodies, arms, clips }) => {
    const choices = options.map(({ name, choices }) => [
      name,
      choices.map(({ value }) => value).join(', '),
    ]);
    const lines = [
      ...section('--wear', table(items.map(({ record, area, label }) => [record, area, label]))),
      ...section('--choice', table(choices)),
      ...section(
        '--body',
        table(bodies.map(({ name, active, file }) => [name, active ? 'installed' : '', file])),
      ),
      ...section('--arms', table(arms.map(({ record, label }) => [record, label]))),
      ...section(
        '--pose',
        table(
          clips.map(({ name, duration, idle }) => [
            name,
            `${duration.toFixed(1)} s`,
            idle ? 'what idle means' : '',
          ]),
        ),
      ),
    ];
    const nothing = text ? `Nothing contains "${text}".` : 'This install has nothing to list.';
    return [...(lines.length ? lines.slice(1) : [nothing]), ...noteSection(notes)];
  });
}
