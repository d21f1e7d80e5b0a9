import type { ProblemFields, ProblemKind } from '@v/formats';
import { VITAL_FIELDS } from '../../game-facts.js';
import type { CollectedNote } from '../../survey/collector.js';
import { faultFromNote } from '../from-notes.js';
import { type Fault, type Rule, warningUnless } from '../rule.js';
import { misspeltKeys } from './misspelt-keys.js';

const READ_AGAIN = 'Give your account the right to read it, and close any program that holds it.';

/** For each kind of problem that has a better fix than the rule's own. */
const FIXES: Partial<Record<ProblemKind, string>> = {
  unreadable: READ_AGAIN,
  limit: 'Split the file, or nest it less deeply.',
  encoding: 'Save the file as UTF-8.',
  syntax: 'Correct that line. Indent alike at each level, and put a space after each colon.',
  tab: 'Indent with spaces, and remove the tabs from blank lines too.',
  'line-ends': 'Save the file with LF or CRLF line ends.',
  'no-break-space': 'Type those spaces again.',
  'open-quote': 'Close the quote.',
  'rest-ignored': 'Start each top-level key in the first column, and keep to one document.',
  'repeated-key': 'Merge the two entries.',
  'unknown-language': "Use the game's code for the language, in lower case, such as en-us.",
  'chunk-wraps': 'List only chunks 0 to 30, or give the mask as one number.',
  'empty-tag': 'Give the tag a rule, or remove it.',
  'patch-without-targets': 'List the targets in brackets, even a single one.',
  'blank-placeholder': 'Write the placeholder inside the entry that has $instances.',
  'never-loads': 'Write "$dlc: EP1", or remove the line.',
  'untyped-flat': "Set the field inside the record's own entry.",
  'unknown-type': 'Use a type of the game, such as Clothing, or a $base.',
};

/** Whether a problem can cost an item or its look, and not just a label or nothing. */
function isFatal({ problem, lost, key, record }: ProblemFields): boolean {
  if (lost === 'file' || lost === 'section') return true;
  if (lost === 'nothing' || problem === 'unknown-language') return false;
  const isOneField = record !== undefined && key !== undefined && !key.startsWith('$');
  return isOneField ? VITAL_FIELDS.includes(key) : lost === 'entry';
}

function toFault(collected: CollectedNote): Fault {
  const { note } = collected;
  const fault = faultFromNote(collected);
  switch (note.code) {
    case 'control-file-invalid':
      return { ...fault, fix: FIXES[note.problem], severity: warningUnless(isFatal(note)) };
    case 'folder-unreadable':
      return {
        ...fault,
        fix: note.cause === 'unreadable' ? READ_AGAIN : 'Move its files to a shallower folder.',
      };
    case 'file-misplaced':
      return {
        ...fault,
        fix:
          note.cause === 'folder'
            ? `Move it into ${note.belongs}.`
            : `End its name in ${note.belongs === 'r6/tweaks' ? '.yaml' : '.xl'}, in lower case.`,
      };
    case 'archive-unmounted':
      return { ...fault, fix: 'Put it straight in archive/pc/mod, with a lower-case extension.' };
    default:
      return fault;
  }
}

export const controlFileInvalid: Rule = {
  code: 'control-file-invalid',
  severity: 'error',
  summary:
    'ArchiveXL or TweakXL skips a file or a part of it: it is misplaced, unreadable or malformed, or has a misspelt key.',
  fix: 'Correct that line.',
  *find({ notesFor, files, records, game }) {
    const notes = notesFor('control-file-invalid');
    yield* notes.map(toFault);
    yield* misspeltKeys(files);

    const isTweakFileLost = notes.some(({ note }) => !/\.xl$/i.test(note.file ?? ''));
    const hasRecords =
      records.length > 0 || game.install.tweaks.dropped.some(({ mod }) => mod === files.mod.name);
    if (hasRecords || isTweakFileLost || files.mod.layout === 'archive') return;
    for (const { file, xl } of files.xlFiles.filter((one) => one.xl.factories.length > 0)) {
      yield {
        file,
        line: xl.factories[0].line,
        message: 'It lists a factory, and the mod has no tweak file that makes an item of it.',
        fix: 'Ship a .yaml with its records in r6/tweaks.',
        severity: 'warning',
      };
    }
  },
};
