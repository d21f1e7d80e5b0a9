import { linkCameras } from '@v/renderer';
import { render } from 'lit-html';
import type { EngineClient } from '../client/engine-client.js';
import type { Clipping } from '../engine/api.js';
import { createStage, livingElement, onThemeChange } from '../ui/index.js';
import { fromHash } from './address.js';
import type { Desk, TabId } from './desk.js';
import { putOn, takeOff } from './dressing.js';
import { followAddress } from './follow-address.js';
import { listenForDrops, listenForKeys, listenForPicks } from './gestures.js';
import { ItemList } from './item-list.js';
import { keepingFocus } from './keep-focus.js';
import { layout } from './layout.js';
import { wornRecords } from './panels/wardrobe.js';
import type { Side } from './readings.js';
import { Room } from './room.js';
import './room.css';
import './viewport.css';
import './item-list.css';
import './panels/panels.css';
import './panels/reports.css';

/** Below this width in pixels, two sidebars would leave V too little room. */
const WIDE = 960;

export interface FittingRoomOptions {
  readonly connect: () => EngineClient;
  /** The window whose address holds the room's state. Without one, the state is kept nowhere. */
  readonly address?: Window;
}

function createStages(room: Room): Pick<Desk, 'stage' | 'originalStage'> {
  return {
    stage: createStage(
      'V. Drag or use the arrow keys to turn her, and click a surface to trace it.',
      (viewer, signal) => {
        void room.picture.attach(viewer, signal);
        viewer.on('notes', room.changed);
      },
    ),
    originalStage: createStage('V in the original clothes.', (viewer, signal) => {
      const leader = room.picture.viewer;
      if (leader) signal.addEventListener('abort', linkCameras(leader, viewer));
      void room.attempt(() => room.original.attach(viewer, signal));
    }),
  };
}

/** Brings the pictures in step with the state. A heat map is painted only while it is current. */
function paint(room: Room): void {
  const heatOf = (side: Side): Clipping['heat'] | undefined => {
    const clipping = room.state.mode === 'heat' ? room.readings.clipping(side) : undefined;
    return clipping?.current ? clipping.value?.heat : undefined;
  };
  room.picture.apply(room.state, heatOf('shown'));
  if (room.compared) room.original.apply(room.state, heatOf('original'));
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
  const desk = {
    room,
    ...createStages(room),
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
    paint(room);
    keepingFocus(root, () => render(layout(desk), root));
    root.ariaBusy = String(room.isWorking || !!room.making.running);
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
    const mods = new Set(room.catalog?.items.flatMap(({ mod }) => mod ?? []));
    if (mods.size === 1) desk.itemList.showMod([...mods][0]);
    changed();
    if (room.state.looseOnly && desk.tabHistory.length === 0) desk.openTab('files');
  });
}

/** The fitting room. It starts when it enters the page, and frees everything when it leaves. */
export function createFittingRoom(options: FittingRoomOptions): HTMLElement {
  const element = livingElement('v-fitting-room', (root, signal) => start(root, options, signal));
  element.classList.add('v-ui');
  return element;
}
