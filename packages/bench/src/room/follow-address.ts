import { fromHash, toHash } from './address.js';
import type { Room } from './room.js';
import type { RoomState } from './state.js';

/** Browsers refuse to change the address many times a second, as a dragged slider would. */
const DELAY_MS = 200;

/** The part of an address that says who V is. Back undoes a change to it, and to nothing else. */
function identityIn(hash: string): string | undefined {
  const state = fromHash(hash);
  if (!state) return undefined;
  const { gender, wear, undress, choices, body, arms } = state;
  return JSON.stringify([gender, wear, undress, choices, body, arms]);
}

/** The fields that an address may leave out altogether. */
const UNSET: Partial<RoomState> = {
  gender: undefined,
  body: undefined,
  otherBody: undefined,
  arms: undefined,
};

/** Keeps the address and the state in step. Returns what to call when the state may have changed. */
export function followAddress(room: Room, address: Window, signal: AbortSignal): () => void {
  const { location, history } = address;
  const write = (how: 'pushState' | 'replaceState', hash: string): void =>
    history[how](history.state, '', location.pathname + location.search + hash);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let written = room.state;
  const onHash = (): void => {
    const state = fromHash(location.hash);
    if (state) void room.set({ ...UNSET, ...state, uncensored: room.state.uncensored });
  };
  address.addEventListener('hashchange', onHash, { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    if (fromHash(location.hash)) write('replaceState', '');
  });
  return () => {
    if (room.state === written) return;
    written = room.state;
    clearTimeout(timer);
    const hash = toHash(written);
    const before = identityIn(location.hash);
    if (before === identityIn(hash))
      timer = setTimeout(() => write('replaceState', hash), DELAY_MS);
    else write(before ? 'pushState' : 'replaceState', hash);
  };
}
