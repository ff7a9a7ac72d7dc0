// The script of a builder's page.
import { lazy } from "@spellwright/lang/values/memo.ts";
import { render } from "preact";
import { WordingContext } from "../../words.ts";
import { embeddedData } from "../browser.ts";
import type { BuilderData } from "../data.ts";
import { Builder } from "./builder.tsx";
import { openLibrary } from "./library.ts";

const data = embeddedData() as BuilderData;

render(
  <WordingContext value={data.front.wording}>
    <Builder {...data} library={lazy(() => openLibrary(data.edition))} />
  </WordingContext>,
  document.body.appendChild(document.createElement("div")),
);
