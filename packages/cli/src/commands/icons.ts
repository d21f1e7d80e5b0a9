import { icons as makeIcons, type IconsResult } from '@v/workshop';
import { withPainter } from '../browser/draw-picture.js';
import { type JobFlags, runJob, type Saved } from '../make/job.js';
import { count, firstOf, noteSection, table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';

interface IconsFlags extends JobFlags {
  readonly size?: number;
}

const MOST_ROWS = 12;

function describeIcons({ icons, sheets, notes }: Saved<IconsResult>, output: string): string[] {
  const standIns = new Set(
    notes.flatMap((note) => (note.code === 'icon-stand-ins' ? note.records : [])),
  );
  const rows = icons.map(({ record, gender = 'both', png }) => [
    record,
    gender,
    standIns.has(record) ? 'stand-ins' : 'its own',
    png,
  ]);
  const [heading, ...lines] = table([['Item', 'Gender', 'Colours', 'Picture'], ...rows]);
  const pictures = count(new Set(icons.map(({ png }) => png)).size, 'icon');
  const items = count(new Set(icons.map(({ record }) => record)).size, 'item');
  return [
    heading,
    ...firstOf(lines, MOST_ROWS).map((line) => `  ${line.trimStart()}`),
    ...noteSection(notes),
    '',
    `Wrote ${pictures} for ${items} to ${output}. See them all in its ${sheets.join(' and ')}.`,
  ];
}

export async function icons(input: string, flags: IconsFlags): Promise<void> {
  const saved = await runJob(
    {
      name: 'icons',
      input,
      bodies: [],
      isMany: true,
      run: (options) =>
        withPainter((takePicture) => makeIcons({ ...options, size: flags.size, takePicture })),
    },
    flags,
  );
  printResult(flags, saved, () => describeIcons(saved, flags.output));
}
