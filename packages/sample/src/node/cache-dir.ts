import { homedir } from 'node:os';
import { join } from 'node:path';

function systemCache(): string {
  const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  if (XDG_CACHE_HOME) return XDG_CACHE_HOME;
  if (process.platform === 'win32') return LOCALAPPDATA || join(homedir(), 'AppData', 'Local');
  return join(homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

/** The folder in which vbody keeps what it can make again. It may not exist yet. */
export const vbodyCacheDir = (): string => join(systemCache(), 'vbody');
