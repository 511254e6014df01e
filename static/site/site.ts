// Runs before each page of the site is shown: chooses its language, and keeps the site for use without a network.

const CHOICE = "castling-lab:language";
/** The page's own downloads come first. */
const KEEP_AFTER_MS = 4000;

function alternate(tag: string): string | undefined {
  const links = [...document.querySelectorAll<HTMLLinkElement>("link[hreflang]")];
  return links.find(({ hreflang }) => hreflang === tag.toLowerCase().split("-")[0])?.href;
}

function remembered(): string | null {
  try {
    return localStorage.getItem(CHOICE);
  } catch {
    // Where nothing can be stored, a visitor who has come from the site itself has chosen English.
    return document.referrer.startsWith(new URL(".", location.href).href) ? "en" : null;
  }
}

/** An address that names a language is meant as it is. The English pages' name none. */
function followBrowser(): void {
  const choice = remembered();
  const wanted = (choice ? [choice] : navigator.languages).map(alternate).find(Boolean);
  if (wanted && wanted !== alternate("en")) location.replace(wanted + location.search + location.hash);
}

function onClick({ target }: Event): void {
  const link = (target as Element).closest<HTMLAnchorElement>(".languages a");
  if (!(target as Element).closest(".languages")) document.querySelector(".languages")?.removeAttribute("open");
  if (!link) return;
  link.href = link.href.replace(/#.*/, "") + location.hash;
  try {
    localStorage.setItem(CHOICE, link.hreflang);
  } catch {
    // The choice then lasts for as long as the visitor follows the site's own links.
  }
}

async function keepForOffline(): Promise<void> {
  const [workers, script] = [navigator.serviceWorker, new URL("offline.js", location.href).href];
  const present = await workers.getRegistration();
  // A host's own worker is not ours to replace or to shadow.
  if (present?.active && present.active.scriptURL !== script) return;
  await workers.register(script);
}

if (document.documentElement.lang === "en") followBrowser();
addEventListener("click", onClick);
addEventListener("load", () => setTimeout(() => keepForOffline().catch(() => {}), KEEP_AFTER_MS));

export {};
