import { type Command, InvalidArgumentError } from 'commander';

/** Adds a subcommand that has `--json`. */
export type AddCommand = (name: string, description: string) => Command;

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}
