import { hasBrowser } from './browser.js';
import { hasCorpus, testData } from './corpus.js';

/** Says loudly what will be skipped; with V_NO_SKIPS set, that is a failure. */
export function setup() {
  const missing = [
    !hasCorpus && `corpus tests: no corpus in ${testData} (set V_TEST_DATA)`,
    !hasBrowser && 'browser tests: no Chrome, Chromium or Edge found (set VBODY_BROWSER)',
  ].filter(Boolean);
  for (const what of missing) console.warn(`\n*** SKIPPING ${what} ***\n`);
  if (missing.length > 0 && process.env.V_NO_SKIPS) throw new Error('V_NO_SKIPS forbids skipping');
}
