import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** The files that start other programs. */
const SLOW = /\/(packages\/(bench|cli)\/test\/[^/]+|test\/docs\.test\.ts)$/;

/** A fresh checkout has no timings to sort by, and a slow file left till last would idle a core. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const rank = ({ moduleId }: TestSpecification): number => (SLOW.test(moduleId) ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}
