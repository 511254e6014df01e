/** Lets the thread do other work first. A timer would be slowed down, and more so in a hidden tab. */
export function nextTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise<void>((resolve) => {
    port1.onmessage = () => resolve();
    port2.postMessage(undefined);
  }).finally(() => port1.close());
}
