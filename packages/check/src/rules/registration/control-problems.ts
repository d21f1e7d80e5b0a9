import type { NoteOf } from '@v/body-plan';
import type { Survey } from '../../survey/survey.js';

// One fault in a control file explains many further on, which are then left out.

/** What the frameworks skip or misread in the mod's `.xl` and tweak files. */
export const controlProblems = ({ notesFor }: Survey): NoteOf<'control-file-invalid'>[] =>
  notesFor('control-file-invalid').flatMap(({ note }) =>
    note.code === 'control-file-invalid' ? note : [],
  );

/** Whether ArchiveXL skips one of the mod's `.xl` files, or sections of it. */
export const hasBrokenXl = (survey: Survey): boolean =>
  survey
    .notesFor('control-file-invalid')
    .some(({ note }) => note.code === 'file-misplaced' && note.belongs === 'archive/pc/mod') ||
  controlProblems(survey).some(
    ({ file = '', lost }) => /\.xl$/i.test(file) && (lost === 'file' || lost === 'section'),
  );
