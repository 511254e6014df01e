// The SCORM 1.2 calls. An LMS that is absent or fails never stops the pupil.

interface Api {
  LMSInitialize(empty: ""): unknown;
  LMSGetValue(name: string): unknown;
  LMSSetValue(name: string, value: string): unknown;
  LMSCommit(empty: ""): unknown;
  LMSFinish(empty: ""): unknown;
}

export interface Lms {
  get(name: string): string;
  /** Both tell whether the LMS agreed. */
  set(name: string, value: string): boolean;
  commit(): boolean;
  finish(): void;
  reconnect(): void;
}

function tried<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}

/** A window of another origin throws when asked, and is passed over. */
function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    const api = tried(() => (frame as { API?: Api }).API);
    if (api) return api;
  }
  return undefined;
}

export function connect(): Lms | undefined {
  const api = apiAbove(window) ?? apiAbove(window.opener) ?? apiAbove(window.top?.opener);
  // Some answer with a boolean, where the standard has a string.
  const agrees = (call: () => unknown): boolean => String(tried(call)) === "true";
  if (!api || !agrees(() => api.LMSInitialize(""))) return undefined;
  return {
    get: (name) => String(tried(() => api.LMSGetValue(name)) ?? ""),
    set: (name, value) => agrees(() => api.LMSSetValue(name, value)),
    // Moodle agrees even when it cannot reach its server.
    commit: () => agrees(() => api.LMSCommit("")) && navigator.onLine,
    finish: () => void tried(() => api.LMSFinish("")),
    reconnect: () => void tried(() => api.LMSInitialize("")),
  };
}
