import {
  AbstractInlayHintProvider,
  createDefaultModule,
  createDefaultSharedModule,
  startLanguageServer,
} from "langium/lsp";
import { NodeFileSystem } from "langium/node";
import { createConnection, ProposedFeatures } from "vscode-languageserver/node";
import { createServices } from "./services.js";

const firstValues = (entry) =>
  entry?.fields.slice(0, 3).map(({ values }) => values[0]?.tokens.join(" ")) ?? [];

/** It computes no figure. A hint repeats a few values of the entry and its caster, so a stale one shows. */
class Hints extends AbstractInlayHintProvider {
  computeInlayHint(node, accept) {
    if (node.$container?.$type !== "Book") return;
    const label = [...firstValues(node), ...firstValues(node.casters[0]?.ref)].join(" · ");
    accept({ position: node.$cstNode.range.start, label });
  }
}

const connection = createConnection(ProposedFeatures.all);
const sharedModule = createDefaultSharedModule({ connection, ...NodeFileSystem });
const hints = { lsp: { InlayHintProvider: () => new Hints() } };
startLanguageServer(createServices(sharedModule, createDefaultModule, hints));
