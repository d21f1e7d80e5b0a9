import type { UnpackTools } from '@v/resolver';
import wasmUrl from 'libarchive-wasm/dist/libarchive.wasm?url';

/** libarchive is fetched when the first `.7z` or `.rar` is dropped. */
export const unpackTools: UnpackTools = {
  async libarchive() {
    const { libarchiveWasm } = await import('libarchive-wasm');
    return libarchiveWasm({ locateFile: () => wasmUrl });
  },
};
