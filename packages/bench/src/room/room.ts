import type { EngineClient } from '../client/engine-client.js';
import type { Made } from '../engine/making/order.js';
import { Making } from './making.js';
import { RoomModel } from './model.js';
import { Readings } from './readings.js';

/** The model, with what is measured of it and what is made from it. */
export class Room extends RoomModel {
  readonly readings = new Readings(this);
  readonly making = new Making(this);

  constructor(client: EngineClient, changed: () => void, signal: AbortSignal) {
    super(client, changed, signal);
    client.listen((event) => void this.making.onEvent(event), signal);
  }

  get isWorking(): boolean {
    return this.hasJobs || this.readings.asking;
  }

  /** What stands beside its original now. */
  get compared(): Made | undefined {
    return this.making.sideBySide ? this.shown?.made : undefined;
  }
}
