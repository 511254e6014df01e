import type { Browser, CDPSession, Page } from "@playwright/test";

interface Conditions {
  cpu?: number;
  isSlowLink?: boolean;
  width?: number;
}

interface Visit {
  page: Page;
  cdp: CDPSession;
  paths: string[];
  /** Waits for a mark, and returns the milliseconds from navigation to the paint after it came true. */
  mark(name: string): Promise<number>;
  metrics(): Promise<Record<string, number>>;
  /** Bytes of JavaScript heap and wasm memory, and DOM nodes, after a collection. */
  memory(): Promise<{ bytes: number; nodes: number }>;
}

const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

const watcher = (marks: Record<string, string>): string => `
  window.$$$ = (selector) => [document, ...[...document.querySelectorAll("main > *")].flatMap((e) => e.shadowRoot ?? [])]
    .flatMap((root) => [...root.querySelectorAll(selector)]);
  // A task queued from a frame callback runs after that frame has been painted.
  window.painted = (isTrue, end = performance.now() + 30000) => new Promise((done, fail) => requestAnimationFrame(function poll() {
    let truth = false;
    try { truth = isTrue(); } catch {}
    if (truth) setTimeout(() => done(performance.now()));
    else if (performance.now() > end) fail(new Error("never true: " + isTrue));
    else requestAnimationFrame(poll);
  }));
  window.marks = { ${Object.entries(marks).map(([name, test]) => `${name}: painted(() => ${test})`)} };
  window.shifted = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((shift) => shifted += shift.value)).observe({ type: "layout-shift" });
  const instantiate = WebAssembly.instantiate;
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    window.wasmMemory ??= Object.values(made.exports).find((each) => each instanceof WebAssembly.Memory);
    return made;
  };`;

/** Opens a page with a cold cache, and closes it once `use` is done. */
export async function visit<T>(
  browser: Browser,
  url: string,
  marks: Record<string, string>,
  { cpu, isSlowLink, width = 800 }: Conditions,
  use: (visit: Visit) => Promise<T>,
): Promise<T> {
  const context = await browser.newContext({ viewport: { width, height: 760 } });
  try {
    const [page, paths] = [await context.newPage(), [] as string[]];
    const cdp = await context.newCDPSession(page);
    page.on("request", (request) => request.url().startsWith("http") && paths.push(new URL(request.url()).pathname));
    // CPU time is steadier than the clock on a shared machine.
    await cdp.send("Performance.enable", { timeDomain: "threadTicks" });
    if (cpu) await cdp.send("Emulation.setCPUThrottlingRate", { rate: cpu });
    if (isSlowLink)
      await cdp.send("Network.enable").then(() => cdp.send("Network.emulateNetworkConditions", SLOW_LINK));
    await page.addInitScript(watcher(marks));
    await page.goto(url, { waitUntil: "commit" });
    const metrics = async (): Promise<Record<string, number>> =>
      Object.fromEntries((await cdp.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
    const memory: Visit["memory"] = async () => {
      // A collection only queues the finalisers that free the wasm's side.
      for (let round = 0; round < 3; round++) {
        await page.evaluate("painted(() => true)");
        await cdp.send("HeapProfiler.collectGarbage");
      }
      const { JSHeapUsedSize = 0, Nodes = 0 } = await metrics();
      return { bytes: JSHeapUsedSize + (await page.evaluate<number>("wasmMemory.buffer.byteLength")), nodes: Nodes };
    };
    return await use({ page, cdp, paths, metrics, memory, mark: (name) => page.evaluate(`marks.${name}`) });
  } finally {
    await context.close();
  }
}

/** The centre of a square, with White at the bottom. */
export async function centres(page: Page, selector: string): Promise<(square: string) => [number, number]> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not visible`);
  return (square) => [
    box.x + ((square.charCodeAt(0) - 96.5) * box.width) / 8,
    box.y + ((8.5 - Number(square[1])) * box.height) / 8,
  ];
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** One row of a Markdown table. */
export function row(...cells: (string | number)[]): void {
  const written = (cell: string | number): string =>
    typeof cell === "number" ? String(Number(cell.toPrecision(3))) : cell;
  console.log(`| ${cells.map(written).join(" | ")} |`);
}

export function head(...titles: string[]): void {
  console.log();
  row(...titles);
  console.log(`|${"---|".repeat(titles.length)}`);
}
