/** Copies the pupil's name and result code. Where the clipboard is barred, it selects the code instead. */
export function watchCopying(root: ShadowRoot): void {
  root.addEventListener("click", async ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.dataset.copied) return;
    const row = target.parentElement;
    const [code, note] = [row?.querySelector("code"), row?.querySelector("[aria-live]")];
    if (!code || !note) return;
    try {
      await navigator.clipboard.writeText(`${row?.querySelector("input")?.value ?? ""} ${code.textContent}`.trim());
      note.textContent = target.dataset.copied;
    } catch {
      getSelection()?.selectAllChildren(code);
    }
  });
}
