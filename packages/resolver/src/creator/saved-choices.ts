import type { CreatorPart, SavedCreator } from '@v/formats';
import { CREATOR_PARTS, hashPath } from '@v/formats/internal';
import type { Descriptor } from './descriptor.js';
import type { MergedCreator } from './merged-creator.js';
import type { Choice, MergedOption } from './merged-option.js';
import { censorRule, Selection } from './selection.js';

/** Switchers inside switchers. The game nests three. */
const MAX_NESTING = 32;

export const optionKey = (option: { section: CreatorPart; name: string }): string =>
  `${option.section} ${option.name}`;

/** A save's results, each once, by `optionKey`. An `.app` is a `hashPath` here. */
export function savedDescriptors(saved: SavedCreator): Map<string, Descriptor> {
  const descriptors = new Map<string, Descriptor>();
  for (const section of CREATOR_PARTS) {
    for (const { appearances, morphs } of saved[section]) {
      const add = (name: string, entry: Entry, result: Partial<Descriptor>): void => {
        const censor = censorRule(entry.censorFlags, entry.censorAction);
        const descriptor = { name, section, censor, ...result };
        if (!descriptors.has(optionKey(descriptor)))
          descriptors.set(optionKey(descriptor), descriptor);
      };
      for (const entry of appearances.filter(({ app, definition }) => app && definition)) {
        add(entry.option, entry, {
          appearance: { app: hashPath(entry.app), definition: entry.definition },
        });
      }
      for (const entry of morphs.filter(({ target }) => target)) {
        add(entry.region, entry, { morph: { region: entry.region, target: entry.target } });
      }
    }
  }
  return descriptors;
}

type Entry = { readonly censorFlags: number; readonly censorAction: string };

/** A saved name's position. Versions of ArchiveXL have dropped the `female__` before a colour. */
export function findSaved({ choices }: MergedOption, saved: string): number {
  const exact = choices.findIndex(({ name }) => name === saved);
  const tail = (name: string): string | undefined => name.split('__').at(-1);
  return exact >= 0 ? exact : choices.findIndex(({ name }) => tail(name) === tail(saved));
}

/** The first of the highest, except that `preferred` wins a tie. */
function bestIndex(scores: readonly number[], preferred: number): number {
  const best = scores.reduce((most, score) => Math.max(most, score), -Infinity);
  return scores[preferred] === best ? preferred : scores.indexOf(best);
}

/**
 * The choices that would give a save's results. A save holds no switcher and no Off, so each
 * switcher takes the choice that best accounts for which options are there and which are not.
 */
export function recoverSelection(
  creator: MergedCreator,
  saved: ReadonlyMap<string, Descriptor>,
): Selection {
  const selection = new Selection(creator);
  const evidence = new Map<MergedOption, number>();
  const weighChoices = (switcher: MergedOption, depth: number): number[] =>
    switcher.choices.map((choice: Choice) =>
      selection.switched(switcher, choice).reduce((sum, next) => sum + weigh(next, depth + 1), 0),
    );
  const weigh = (option: MergedOption, depth: number): number => {
    if (option.info.kind !== 'switcher') {
      // One that would have drawn something counts against its switcher when the save lacks it.
      return saved.has(optionKey(option)) ? 1 : option.app ? -1 : 0;
    }
    if (!evidence.has(option) && depth < MAX_NESTING) {
      evidence.set(option, 0);
      const scores = weighChoices(option, depth);
      evidence.set(option, scores[bestIndex(scores, 0)] ?? 0);
    }
    return evidence.get(option) ?? 0;
  };

  const led = new Set<string>();
  const reached = new Set(selection.roots());
  for (const option of reached) {
    const { kind, link, defaultIndex } = option.info;
    const result = saved.get(optionKey(option));
    const wanted = result?.appearance?.definition ?? result?.morph?.target ?? '';
    const position =
      kind === 'switcher'
        ? bestIndex(weighChoices(option, 0), defaultIndex)
        : findSaved(option, wanted);
    if (position < 0) continue;
    // A name that repeats in the list does not tell the family's position.
    const isUnique =
      kind === 'switcher' ||
      option.choices.findLastIndex(({ name }) => name === option.choices[position].name) ===
        position;
    selection.restore(option, position, isUnique && !led.has(link));
    if (isUnique) led.add(link);
    for (const next of selection.switched(option, option.choices[position])) reached.add(next);
  }
  return selection;
}
