// Keys, clicks on V and drops.
import { addFiles } from './actions.js';
import { readDrop } from './browser-files.js';
import type { Desk } from './desk.js';
import { chooseMode } from './layout.js';
import { MODES } from './state.js';

/** A press that moves further than this, in pixels, turned the camera. */
const CLICK_SLOP = 4;

export function listenForKeys(desk: Desk, root: HTMLElement, signal: AbortSignal): void {
  const { room } = desk;
  const search = (): void => {
    desk.openTab('wardrobe');
    queueMicrotask(() => root.querySelector<HTMLInputElement>('[type=search]')?.select());
  };
  const keys = new Map<string, () => unknown>([
    ['/', search],
    ['f', () => room.picture.frame(room.state)],
    ['Escape', () => room.set({ selected: '' })],
    ...MODES.map((mode, at) => [String(at + 1), () => chooseMode(desk, mode)] as const),
  ]);
  const onKey = (event: KeyboardEvent): void => {
    const typing = (event.target as Element).closest?.('[type=search], [type=text], select');
    const act = keys.get(event.key);
    if (!act || typing || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    act();
  };
  addEventListener('keydown', onKey, { signal });
}

export function listenForPicks(desk: Desk, signal: AbortSignal): void {
  const { room, stage } = desk;
  let pressed = { x: 0, y: 0 };
  const onClick = ({ x, y }: MouseEvent): void => {
    if (Math.hypot(x - pressed.x, y - pressed.y) > CLICK_SLOP) return;
    const selected = room.picture.viewer?.pick(x, y)?.part ?? '';
    void room.set({ selected });
    if (selected) desk.openTab('trace');
  };
  stage.addEventListener('pointerdown', ({ x, y }) => (pressed = { x, y }), { signal });
  stage.addEventListener('click', onClick, { signal });
}

export function listenForDrops(
  desk: Desk,
  root: HTMLElement,
  onDragging: (dragging: boolean) => void,
  signal: AbortSignal,
): void {
  const on = (type: 'dragover' | 'dragleave' | 'drop', handle: (event: DragEvent) => void): void =>
    root.addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        handle(event);
      },
      { signal },
    );
  on('dragover', () => onDragging(true));
  on('dragleave', ({ relatedTarget }) => onDragging(root.contains(relatedTarget as Node | null)));
  on('drop', ({ dataTransfer }) => {
    onDragging(false);
    void addFiles(desk, readDrop(dataTransfer!));
  });
}
