import { defaultClientConditions, defaultServerConditions } from 'vite';

/** Vite settings that import `@v/*` from source, so that nothing needs building first. */
export const fromSource = {
  resolve: { conditions: ['@v/source', ...defaultClientConditions] },
  ssr: {
    resolve: {
      conditions: ['@v/source', ...defaultServerConditions.filter((c) => c !== 'module')],
    },
  },
};
