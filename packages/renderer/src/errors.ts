import { listed } from '@v/body-plan/internal';

export type RendererErrorCode =
  'no-webgl' | 'context-lost' | 'bad-size' | 'unknown-clip' | 'unknown-bone';

/** The browser cannot draw, or cannot draw what was asked. A broken figure only leaves notes. */
export class RendererError extends Error {
  override readonly name = 'RendererError';
  readonly code: RendererErrorCode;

  constructor(code: RendererErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

const MOST_NAMES = 12;

export function throwUnknown(
  kind: 'clip' | 'bone',
  name: string,
  known: readonly { name: string }[],
): never {
  const names = listed(
    known.map((each) => each.name),
    MOST_NAMES,
  );
  throw new RendererError(
    `unknown-${kind}`,
    `There is no ${kind} named "${name}". This V has ${names || 'none'}.`,
  );
}
