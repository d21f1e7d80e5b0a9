/** Runs a render that may move or remove the focused control, which then has it back, or its panel does. */
export function keepingFocus(root: HTMLElement, render: () => void): void {
  const focused = document.activeElement;
  const panel = focused?.closest<HTMLElement>('[role=tabpanel]');
  const wasInside = focused instanceof HTMLElement && root.contains(focused);
  render();
  if (!wasInside) return;
  const heir = focused.isConnected && !focused.matches(':disabled') ? focused : panel;
  if (heir !== document.activeElement) heir?.focus({ preventScroll: true });
}
