import { setFlagsFromString } from 'node:v8';

/**
 * For a command that visits every item once. By default V8 lets what it drops grow to three times
 * what is in use, which is gigabytes on a large install.
 */
export function limitGarbage(): void {
  setFlagsFromString('--heap-growing-percent=25');
}
