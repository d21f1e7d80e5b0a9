import {
  affected,
  checkMod,
  type CheckReport,
  type ClippingCell,
  type Finding,
  summarize,
  toHtml,
  toMatrix,
} from '@v/check';
import { decompress } from '@v/formats/kraken';
import { findSources } from '@v/resolver/node';
import type { InstallFlags } from '../choose-v/flags.js';
import { orSampleMod } from '../choose-v/shorthands.js';
import { EXIT } from '../failure.js';
import { fileOutput } from '../files/output.js';
import { table } from '../terminal/layout.js';
import { printResult } from '../terminal/print.js';
import { withProgress } from '../terminal/progress.js';

export interface CheckFlags extends InstallFlags {
  readonly clipping?: boolean;
  readonly report?: string;
}

function describeFinding(finding: Finding): string[] {
  const { severity, code, file, line, field, message, fix } = finding;
  const where = affected(finding);
  return [
    `${severity} ${code}  ${file}${line ? `:${line}` : ''}${field ? ` (${field})` : ''}`,
    `  ${message}`,
    ...(where ? [`  In: ${where}`] : []),
    `  Fix: ${fix}`,
    '',
  ];
}

function describeClipping(cells: readonly ClippingCell[]): string[] {
  if (cells.length === 0) return [];
  const { poses, rows } = toMatrix(cells);
  const measure = (cell?: ClippingCell): string =>
    cell?.areaCm2 ? `${cell.areaCm2} / ${cell.depthMm}` : cell ? '0' : '';
  const [heading, ...lines] = table([
    ['Body', 'Layers', ...poses],
    ...rows.map(({ body, pair, cells: row }) => [body, pair, ...row.map(measure)]),
  ]);
  const grouped = lines.flatMap((line, at) =>
    rows[at].items === rows[at - 1]?.items ? line : [rows[at].items, line],
  );
  return ['Clipping, as visible cm² / depth in mm', heading, ...grouped, ''];
}

function describeReport(report: CheckReport): string[] {
  const [found, ...left] = summarize(report);
  const hint =
    report.game === undefined && report.unchecked.some(({ kind }) => kind !== 'option')
      ? ['Give --game or --mo2 to check those too.']
      : [];
  return [
    ...report.findings.flatMap(describeFinding),
    ...describeClipping(report.clipping ?? []),
    `${report.mod}: ${found}`,
    ...left,
    ...hint,
    ...(report.counts.items + report.findings.length === 0
      ? ['If it extends another mod, give that with --mod.']
      : []),
  ];
}

export async function check(path: string, flags: CheckFlags): Promise<void> {
  const { game, mo2, mod: others = [], clipping, report: output } = flags;
  const mods = [...others, await orSampleMod(path)];
  const write =
    output === undefined ? undefined : await fileOutput(output, '.html', { ...flags, mod: mods });
  const report = await withProgress(async (progress) => {
    progress('Reading');
    // The sample is no evidence of what the game holds, so it never stands in here.
    return checkMod(await findSources({ game, mo2, mods }), {
      decompress,
      clipping,
      onProgress: (step) => progress(`Checking ${step.step}`, step),
    });
  });
  write?.(toHtml(report));
  printResult(flags, report, describeReport);
  if (report.findings.some(({ severity }) => severity === 'error'))
    process.exitCode = EXIT.findings;
}
