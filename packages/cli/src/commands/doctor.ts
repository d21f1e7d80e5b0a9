import { homedir } from 'node:os';
import { sep } from 'node:path';
import type { DoctorReport } from '@v/resolver';
import manifest from '../../package.json' with { type: 'json' };
import type { InstallFlags } from '../choose-v/flags.js';
import { openInstall } from '../choose-v/open-v.js';
import { count, describeNote, section, table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';

function describeFound(found: DoctorReport['found']): string[] {
  const listed = (names: readonly (string | false)[]): string =>
    names.filter(Boolean).join(', ') || 'none';
  return table([
    ['Game', found.game ?? 'none'],
    ['Phantom Liberty', found.ep1 ? 'yes' : 'no'],
    ['TweakDB', found.tweakDb ?? 'not found'],
    ['Archives', listed(Object.entries(found.archives).map(([group, n]) => `${n} ${group}`))],
    ['Resources', found.resources.toLocaleString('en')],
    [
      'Frameworks',
      listed([
        found.archiveXl && 'ArchiveXL',
        found.tweakXl && 'TweakXL',
        found.equipmentEx && 'EquipmentEx',
      ]),
    ],
    [
      'Mod managers',
      listed([
        found.vortex && 'Vortex',
        found.overlays > 0 && `Mod Organizer 2 (${count(found.overlays, 'mod')})`,
      ]),
    ],
    ['REDmods', listed(found.redMods)],
    [
      'Control files',
      `${found.xlFiles} .xl, ${found.tweakFiles} tweak, ${found.factories} factory`,
    ],
    ['Body types', listed(found.bodyTypes)],
  ]);
}

function describeReport({ found, defaults, items, failures }: DoctorReport): string[] {
  const vs = defaults.map(({ gender, planned, loaded, textures, joints, clips }) => [
    gender,
    `${loaded} of ${count(planned, 'part')} loaded, ${count(textures, 'texture')}, ${count(joints, 'joint')}, ${count(clips, 'clip')}`,
  ]);
  const faults = failures.flatMap(({ code, count, examples }) => [
    `  ${code}: ${count}`,
    ...examples.map((note) => `      ${describeNote(note)}`),
  ]);
  return [
    `vbody ${manifest.version}, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
    ...section('Found', describeFound(found)),
    ...section('Default V', table(vs)),
    ...section('Clothing', [
      `  ${count(items.total, 'item')}: ${items.resolved} resolve (${items.oneGender} for one gender only), ${items.empty} draw nothing, ${items.failed} fail`,
    ]),
    ...section('Failures', faults.length ? faults : ['  none']),
  ];
}

/** The report is meant to be sent to others, and the home folder's path names its user. */
function withoutHome(report: DoctorReport): DoctorReport {
  const home = homedir();
  if (home.length < 2) return report;
  const hide = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? value.replaceAll(home + sep, `~${sep}`) : value;
  return JSON.parse(JSON.stringify(report, hide)) as DoctorReport;
}

export async function doctor(flags: InstallFlags): Promise<void> {
  const result = await withProgress(async (report) => {
    const game = await openInstall(flags, report);
    return game.doctor({ onProgress: (step) => report('Resolving', step) });
  });
  printResult(flags, withoutHome(result), describeReport);
}
