import { render } from 'lit-html';
import type { EngineClient } from '../client/engine-client.js';
import { createStage, livingElement, onThemeChange } from '../ui/index.js';
import { fromHash, toHash } from './address.js';
import type { Desk, TabId } from './desk.js';
import { putOn, takeOff } from './dressing.js';
import { listenForDrops, listenForKeys, listenForPicks } from './gestures.js';
import { ItemList } from './item-list.js';
import { layout } from './layout.js';
import { wornRecords } from './panels/wardrobe.js';
import { Room } from './room.js';
import './room.css';
import './item-list.css';
import './panels/panels.css';
import './panels/reports.css';

/** Below this width in pixels, two sidebars would leave V too little room. */
const WIDE = 960;
/** Browsers refuse to change the address many times a second, as a dragged slider would. */
const ADDRESS_DELAY_MS = 200;

export interface FittingRoomOptions {
  readonly connect: () => EngineClient;
  /** The window whose address holds the room's state. Without one, the state is kept nowhere. */
  readonly address?: Window;
}

/** Keeps the address and the state in step. Returns what to call when the state has changed. */
function followAddress(room: Room, address: Window, signal: AbortSignal): () => void {
  const { location, history } = address;
  const write = (hash: string): void =>
    history.replaceState(history.state, '', location.pathname + location.search + hash);
  let timer: ReturnType<typeof setTimeout> | undefined;
  let written = room.state;
  const onHash = (): void => {
    const state = fromHash(location.hash);
    if (!state) return;
    const { uncensored } = room.state;
    void room.set({ gender: undefined, body: undefined, arms: undefined, ...state, uncensored });
  };
  address.addEventListener('hashchange', onHash, { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    if (fromHash(location.hash)) write('');
  });
  return () => {
    if (room.state === written) return;
    written = room.state;
    clearTimeout(timer);
    timer = setTimeout(() => write(toHash(room.state)), ADDRESS_DELAY_MS);
  };
}

function start(
  root: HTMLElement,
  { connect, address }: FittingRoomOptions,
  signal: AbortSignal,
): void {
  let queued = false;
  function changed(): void {
    if (queued) return;
    queued = true;
    queueMicrotask(() => {
      queued = false;
      if (!signal.aborted) draw();
    });
  }

  const client = connect();
  const room = new Room(client, changed, signal);
  const stage = createStage(
    'V. Drag or use the arrow keys to turn her, and click a surface to trace it.',
    (viewer) => {
      room.picture.viewer = viewer;
      viewer.on('notes', changed);
    },
  );
  const desk = {
    room,
    stage,
    itemList: new ItemList({
      changed,
      choose: (item, asWell) =>
        room.set(
          wornRecords(room).has(item.record)
            ? takeOff(room.state, room.plan, item.record)
            : putOn(room.state, room.items, item, asWell),
        ),
    }),
    tabHistory: [] as TabId[],
    narrow: root.clientWidth < WIDE,
    dragging: false as boolean,
    openTab(tab: TabId): void {
      desk.tabHistory = [tab, ...desk.tabHistory.filter((other) => other !== tab)];
      changed();
    },
  } satisfies Desk;
  const updateAddress = address && followAddress(room, address, signal);

  function draw(): void {
    const clipping = room.state.mode === 'heat' ? room.clipping() : undefined;
    room.picture.apply(room.state, clipping?.current ? clipping.value?.heat : undefined);
    render(layout(desk), root);
    root.ariaBusy = String(room.busy);
    root.dataset.revision = String(room.shown?.revision ?? 0);
    updateAddress?.();
  }

  const resizes = new ResizeObserver(() => {
    desk.narrow = root.clientWidth < WIDE;
    changed();
  });
  resizes.observe(root);
  const onDragging = (dragging: boolean): void => {
    if (dragging !== desk.dragging) changed();
    desk.dragging = dragging;
  };
  listenForDrops(desk, root, onDragging, signal);
  listenForKeys(desk, root, signal);
  listenForPicks(desk, signal);
  onThemeChange(changed, signal);
  signal.addEventListener('abort', () => {
    resizes.disconnect();
    client.close();
  });
  void room.open(address && fromHash(address.location.hash)).then(() => {
    if (room.state.looseOnly && desk.tabHistory.length === 0) desk.openTab('files');
  });
}

/** The fitting room. It starts when it enters the page, and frees everything when it leaves. */
export function createFittingRoom(options: FittingRoomOptions): HTMLElement {
  const element = livingElement('v-fitting-room', (root, signal) => start(root, options, signal));
  element.classList.add('v-ui');
  return element;
}
