// For src/browser/network.rs.

const PATIENCE_MS = 20_000;
/** A month of a very busy player's games on chess.com. */
const MAX_LETTERS = 20_000_000;

/** Rejects with the status, `slow` or `large`. The host gets no cookie, and is not told the page's address. */
export async function getText(address: string): Promise<string> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  try {
    const response = await fetch(address, { signal, credentials: "omit", referrerPolicy: "no-referrer" });
    if (!response.ok) throw response.status;
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let part = await reader?.read(); part?.value !== undefined; part = await reader?.read()) {
      text += part.value;
      if (text.length > MAX_LETTERS) throw await reader?.cancel().then(() => "large");
    }
    return text;
  } catch (why) {
    throw signal.aborted ? "slow" : why;
  }
}
