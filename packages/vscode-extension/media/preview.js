// Runs in the preview's page: shows what the extension sends, and tells it which field to vary.
const vscode = acquireVsCodeApi();
const main = document.querySelector("main");
/** What the reader has folded or unfolded stays so, from one keystroke or entry to the next. */
const isOpen = new Map();
let shown;

addEventListener("message", ({ data: { html } }) => {
  if (typeof html !== "string" || html === shown) return;
  const focused = document.hasFocus() && document.activeElement?.id;
  main.innerHTML = shown = html;
  for (const details of main.querySelectorAll("details"))
    details.open = isOpen.get(details.id) ?? details.open;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
});

main.addEventListener("click", ({ target }) => {
  const details = target.closest("summary")?.parentElement;
  if (details) isOpen.set(details.id, !details.open);
});

main.addEventListener("change", ({ target }) => {
  vscode.setState({ vary: target.value });
  vscode.postMessage({ vary: target.value });
});

vscode.postMessage(vscode.getState() ?? {});
