/** Where in a command or file a fault lies, such as `['steps', 2, 'caster']`. */
export type Place = readonly (string | number)[];

/** Something a person typed cannot be used. The message names the cause, and nothing has changed. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly reason: string;
  readonly place: Place;

  constructor(reason: string, place: Place = []) {
    super(place.length === 0 ? reason : `${describePlace(place)}: ${reason}`);
    this.reason = reason;
    this.place = place;
  }
}

function describePlace(place: Place): string {
  return place.map((step, index) => (typeof step === 'number' ? `[${step}]` : index ? `.${step}` : step)).join('');
}

/** Runs `work`, putting `place` in front of the place of any input error it throws. */
export function within<T>(place: Place, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw placed(place, error);
  }
}

/** What `within` throws for an error. */
export function placed(place: Place, error: unknown): unknown {
  return error instanceof InputError ? new InputError(error.reason, [...place, ...error.place]) : error;
}

/** Exact odds would take too much work, so the caller samples instead. */
export class TooManyOutcomes extends Error {
  override readonly name = 'TooManyOutcomes';
}
