export type { Note } from '@v/body-plan';
