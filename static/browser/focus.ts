// For src/browser/focus.rs.

export function keepFocusIn(element: HTMLElement | undefined): void {
  if (!element?.contains(document.activeElement)) element?.focus();
}

export async function showDialog(
  dialog: HTMLDialogElement | undefined,
  screen: HTMLElement | undefined,
): Promise<void> {
  if (!dialog?.isConnected) return;
  const opener = document.activeElement;
  dialog.showModal();
  screen?.focus();
  // Without full screen, as on an iPhone, the dialog still fills the window.
  screen?.requestFullscreen?.().catch(() => {});
  // A square that kept the focus after a drawing would take a clicker's arrow keys for its cursor.
  screen?.addEventListener("pointerup", () => setTimeout(() => screen.focus({ preventScroll: true })));
  await new Promise((closed) => dialog.addEventListener("close", closed));
  // Nothing outside a full-screen element can take the focus.
  if (document.fullscreenElement) await document.exitFullscreen().catch(() => {});
  if (opener instanceof HTMLElement) opener.focus();
}
