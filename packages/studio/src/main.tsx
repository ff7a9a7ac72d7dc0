// The studio's page. Its address names the project that is open, so that a reload comes back to it.
import { embeddedData } from "@spellwright/publish/ui/pages/browser.ts";
import { COMPONENT_CSS, THEME_CSS } from "@spellwright/publish/ui/styles/sheets.ts";
import { render } from "preact";
import { Desk } from "./desk.ts";
import { storedProjects } from "./keeping/browser.ts";
import { isShareLink, projectInLink } from "./keeping/link.ts";
import { type Catalogue, messageOf } from "./project.ts";
import { startServer } from "./server.ts";
import editorCss from "./styles/editor.css?raw";
import startCss from "./styles/start.css?raw";
import workroomCss from "./styles/workroom.css?raw";
import { type Opening, Start } from "./views/start.tsx";
import { Workroom } from "./views/workroom.tsx";

const PROJECT = "#project=";

/** It warms up while the designer chooses what to open. */
let server = startServer();
let desk: Desk | undefined;
const catalogue = embeddedData() as Catalogue;
const page = document.body.appendChild(document.createElement("div"));
document.head
  .appendChild(document.createElement("style"))
  .append(THEME_CSS, COMPONENT_CSS, startCss, workroomCss, editorCss);

function noteId(id: string | undefined): void {
  const hash = id === undefined ? "" : PROJECT + id;
  if (location.hash !== hash) history.replaceState(null, "", hash || location.href.replace(/#.*/, ""));
}

function showStart(trouble?: string): void {
  noteId(undefined);
  document.title = "Spellwright studio";
  render(<Start catalogue={catalogue} onOpen={open} trouble={trouble} />, page);
  if (desk) server = startServer();
  desk?.close();
  desk = undefined;
}

function open(opening: Opening): void {
  if (desk) return;
  desk = new Desk(server, opening.project.files, opening.project.unentered);
  noteId(opening.stored?.id);
  render(
    <Workroom
      desk={desk}
      opening={opening}
      tutorial={catalogue.tutorial}
      onKept={noteId}
      onLeave={() => showStart()}
    />,
    page,
  );
}

function followAddress(): void {
  const { hash } = location;
  const stored = hash.startsWith(PROJECT)
    ? storedProjects().find(({ id }) => PROJECT + id === hash)
    : undefined;
  try {
    if (isShareLink(hash)) open({ project: projectInLink(hash) });
    else if (stored?.project) open({ project: stored.project, stored });
    else
      showStart(
        hash.startsWith(PROJECT) ? "That project is not in this browser. To send one, use Share." : undefined,
      );
  } catch (thrown) {
    showStart(messageOf(thrown));
  }
}

// Reloading saves the open project first, and warns if it cannot.
addEventListener("hashchange", () => (desk ? location.reload() : followAddress()));
followAddress();
