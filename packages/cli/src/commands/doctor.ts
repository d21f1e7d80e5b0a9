import { homedir } from 'node:os';
import { sep } from 'node:path';
import type { Note, Plan } from '@v/body-plan';
import type { Assets, DefaultVReport, DoctorFailure, DoctorReport } from '@v/resolver';
import { buildFigure, createPoser } from '@v/rig';
import manifest from '../../package.json' with { type: 'json' };
import type { InstallFlags } from '../choose-v/flags.js';
import { openInstall } from '../choose-v/open-v.js';
import { EXIT } from '../failure.js';
import { count, describeNote, firstOf, section, table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';
import { limitGarbage } from './limit-garbage.js';

const NAMED_ITEMS = 8;

const listed = (names: readonly (string | false)[]): string =>
  names.filter(Boolean).join(', ') || 'none';

const counted = (counts: Readonly<Record<string, number>>): string =>
  listed(Object.entries(counts).map(([kind, n]) => `${n} ${kind}`));

function describeFound(found: DoctorReport['found']): string[] {
  return table([
    ['Game', found.game ?? 'none'],
    ['Phantom Liberty', found.ep1 ? 'yes' : 'no'],
    ['TweakDB', found.tweakDb ?? 'not found'],
    ['Archives', counted(found.archives)],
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
    ['Visual tag preset', `${found.presetEntities} root entities`],
    ['Body types', listed(found.bodyTypes)],
  ]);
}

function describeDefault(v: DefaultVReport): string[][] {
  const parts = `${v.loaded} of ${count(v.planned, 'part')}, ${count(v.textures, 'texture')}`;
  const motion = [
    count(v.joints, 'joint'),
    count(v.graphs, 'deformation graph'),
    count(v.clips, 'clip'),
  ];
  return [
    [v.gender, `${v.loads ? 'loads' : 'DOES NOT LOAD'}: ${parts}`],
    ['', v.bodyArchive ? `body ${v.bodyType}, from ${v.bodyArchive}` : 'no body'],
    ['', `${motion.join(', ')}; ${v.idle ? `idle is ${v.idle}` : 'no idle'}`],
  ];
}

function describeFailures(failures: readonly DoctorFailure[]): string[] {
  return failures.flatMap(({ code, count, examples, items }) => [
    `  ${code}: ${count}`,
    ...examples.map((note) => `      ${describeNote(note)}`),
    ...(items.length > 0 ? [`      In ${firstOf([...items], NAMED_ITEMS).join(', ')}`] : []),
  ]);
}

function describeReport({
  found,
  defaults,
  items,
  decoded,
  failures,
  looseEnds,
}: DoctorReport): string[] {
  return [
    `vbody ${manifest.version}, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
    ...section('Found', describeFound(found)),
    ...section('Default V', table(defaults.flatMap(describeDefault))),
    ...section('Clothing', [
      `  ${count(items.total, 'item')}: ${items.resolved} resolve (${items.oneGender} for one gender only, ${items.badMaterials} with a material fault), ${items.empty} draw nothing, ${items.loose} have loose ends, ${items.failed} fail`,
    ]),
    ...section(
      'Decoded',
      table([
        ['Files', counted(decoded.files)],
        ['Textures', counted(decoded.textures)],
        ['Materials', counted(decoded.templates)],
      ]),
    ),
    ...section(
      "The game's own loose ends, which a healthy install has too",
      describeFailures(looseEnds),
    ),
    ...section('Failures', failures.length > 0 ? describeFailures(failures) : ['  none']),
  ];
}

/** Compiles each V's deformation graphs and plays her idle, which the resolver cannot do itself. */
function tryPosing(plan: Plan, assets: Assets): readonly Note[] {
  const figure = buildFigure(plan, assets, { fit: 'off' });
  const poser = createPoser(figure);
  if (figure.animation?.idle) poser.pose(figure.animation.idle);
  return [...figure.notes.filter(({ code }) => code !== 'rigid-part'), ...poser.notes];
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
  limitGarbage();
  const result = await withProgress(async (report) => {
    const game = await openInstall(flags, report);
    return game.doctor({ tryV: tryPosing, onProgress: (step) => report('Loading', step) });
  });
  printResult(flags, withoutHome(result), describeReport);
  if (result.defaults.some(({ loads }) => !loads)) process.exitCode = EXIT.findings;
}
