import { CASTERS, CHOOSE_CASTER } from "@spellwright/lsp/protocol.ts";
import * as vscode from "vscode";
import { type Cursor, isSpellEditor } from "./cursor.ts";
import { withoutIcons } from "./plain-text.ts";
import { coalesced, type Server } from "./server.ts";

const COMMAND = "spellwright.chooseCaster";

interface CasterItem extends vscode.QuickPickItem {
  readonly name: string | null;
}

async function chooseCaster(server: Server, uri: string): Promise<void> {
  const { names, chosen, bookDefault } = await server.ask(CASTERS, { uri });
  if (names.length === 0) {
    void vscode.window.showInformationMessage("This book has no caster. Add a caster entry.");
    return;
  }
  const item = (name: string | null, label: string, description = ""): CasterItem => ({
    name,
    label: withoutIcons(label),
    description: withoutIcons(description),
    iconPath: new vscode.ThemeIcon(name === chosen ? "check" : "blank"),
  });
  const picked = await vscode.window.showQuickPick(
    [item(null, "The book’s own choice", bookDefault ?? ""), ...names.map((name) => item(name, name))],
    { placeHolder: "Whose figures do you want to see?" },
  );
  if (picked) await server.client.sendNotification(CHOOSE_CASTER, { uri, name: picked.name });
}

/** The status bar's item that says whom the figures are for, and the command behind it. */
export function registerCasterPicker(server: Server, cursor: Cursor): vscode.Disposable[] {
  const status = vscode.window.createStatusBarItem("caster", vscode.StatusBarAlignment.Right, 101);
  status.name = "Spellwright Caster";
  status.command = COMMAND;
  status.tooltip = "Choose the caster whom the figures are for";

  const bookInView = (): string | undefined =>
    vscode.window.visibleTextEditors.some(isSpellEditor) ? cursor.place()?.uri.toString() : undefined;
  let shownFor: string | undefined;
  const refresh = coalesced(server, async () => {
    const uri = (shownFor = bookInView());
    const casters = uri === undefined ? undefined : await server.ask(CASTERS, { uri });
    if (!casters?.names.length) return status.hide();
    const name = casters.chosen ?? casters.bookDefault ?? "No caster";
    status.text = `$(person) ${withoutIcons(name)}`;
    status.accessibilityInformation = { label: `Caster: ${name}`, role: "button" };
    status.show();
  });

  return [
    status,
    server.onStarted(refresh),
    server.onChanged(refresh),
    cursor.onMoved(() => bookInView() !== shownFor && refresh()),
    vscode.commands.registerCommand(COMMAND, async () => {
      const place = cursor.place();
      if (place) await chooseCaster(server, place.uri.toString());
      refresh();
    }),
  ];
}
