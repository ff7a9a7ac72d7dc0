// Runs in the preview's page: shows what the extension sends, and tells it which field to vary.
const vscode = acquireVsCodeApi();
const main = document.querySelector("main");
let shown;

addEventListener("message", ({ data: { html } }) => {
  if (typeof html !== "string" || html === shown) return;
  const focused = document.hasFocus() && document.activeElement?.id;
  main.innerHTML = shown = html;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
});

main.addEventListener("change", ({ target }) => {
  vscode.setState({ vary: target.value });
  vscode.postMessage({ vary: target.value });
});

vscode.postMessage(vscode.getState() ?? {});
