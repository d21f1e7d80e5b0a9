import { FormatError } from '@v/formats';
import {
  type Game,
  type GameOptions,
  InstallError,
  type InstallSources,
  mountGame,
} from '@v/resolver';
import { mountWithoutGame } from '@v/resolver/internal';
import { mergeFaults, SEVERITIES } from './report/merge-faults.js';
import { foldRenamedFolders } from './report/renamed-folders.js';
import type { CheckReport } from './report/report.js';
import { SAVE_AGAIN } from './rules/from-notes.js';
import { RULE_GROUPS } from './rules/index.js';
import type { Fault, Rule } from './rules/rule.js';
import type { ProgressOptions } from './survey/collector.js';
import type { Survey } from './survey/survey.js';
import { takeSurvey } from './survey/take-survey.js';

export interface CheckOptions extends ProgressOptions, Omit<GameOptions, 'onProgress'> {
  /** The name of the mod to check, among `game.install.mods`. The last one when absent. */
  readonly mod?: string;
  /** Also puts each item on the bodies at hand, and measures it. */
  readonly clipping?: boolean;
}

async function applyRule(rule: Rule, survey: Survey): Promise<Fault[]> {
  const faults: Fault[] = [];
  try {
    for await (const fault of rule.find(survey)) faults.push(fault);
  } catch (error) {
    // Buffers decode on first use, so a rule can be the first to meet a damaged one.
    if (!(error instanceof FormatError)) throw error;
    const message = `Part of it cannot be read, which cut this check short: ${error.reason}.`;
    faults.push({
      file: error.file ?? survey.files.mod.location,
      message,
      fix: SAVE_AGAIN,
      severity: 'warning',
    });
  }
  return faults;
}

/**
 * Finds a mod's faults in every state. Give it a mounted game that has the mod among its `mods`,
 * or the sources to mount. With no `game` among those, what refers to the game is left unchecked.
 * Throws an `InstallError` when there is no such mod, or its archive cannot be read.
 *
 * @example
 * const { findings } = await checkMod({ mods: [memoryFile('coat.zip', bytes)] }, { decompress });
 */
export async function checkMod(
  source: Game | InstallSources,
  options: CheckOptions = {},
): Promise<CheckReport> {
  const mount = 'game' in source && source.game ? mountGame : mountWithoutGame;
  const game =
    'install' in source ? source : await mount(source, { ...options, onProgress: undefined });
  const { mods, found } = game.install;
  const mod =
    options.mod === undefined ? mods.at(-1) : mods.find(({ name }) => name === options.mod);
  if (!mod) throw new InstallError('not-a-mod', options.mod ?? 'mods', 'no such mod is mounted');

  const survey = await takeSurvey(game, mod, options);
  const byRule = new Map<Rule, Fault[]>();
  for (const rule of RULE_GROUPS.flatMap(({ rules }) => rules)) {
    const faults = (await applyRule(rule, survey)).map((fault) => ({
      ...fault,
      file: survey.files.spell(fault.file),
    }));
    byRule.set(rule, faults);
  }
  const findings = [...foldRenamedFolders(byRule, survey.files.paths())].flatMap(([rule, faults]) =>
    mergeFaults(rule, faults),
  );
  const items = [...survey.items, ...survey.parents];
  return {
    mod: mod.name,
    ...(found.game !== undefined && { game: found.game }),
    counts: {
      items: items.length,
      states: items.reduce((sum, { looks }) => sum + looks.length, 0),
      files: survey.files.paths().length,
    },
    findings: SEVERITIES.flatMap((severity) => findings.filter((one) => one.severity === severity)),
    unchecked: survey.unchecked.toArray(),
    ...(options.clipping && { clipping: survey.fittings.flatMap(({ cells }) => cells) }),
  };
}
