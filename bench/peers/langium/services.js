// The baseline language: it links `like`, `cast` and `caster`, and finds repeated names and fields.
import { DefaultScopeProvider, inject } from "langium";
import { SpellGeneratedModule, SpellGeneratedSharedModule } from "../.cache/generated/module.ts";

/** Langium's default searches a list for each reference. Its global scope is a map, and holds every entry. */
class EntryScopes extends DefaultScopeProvider {
  getScope(context) {
    return this.getGlobalScope(this.reflection.getReferenceType(context), context);
  }
}

function reportRepeats(nodes, keyOf, accept) {
  const seen = new Set();
  for (const node of nodes) {
    const key = keyOf(node);
    if (seen.has(key)) accept("error", `${key} is given twice.`, { node });
    seen.add(key);
  }
}

const CHECKS = {
  Book({ entries }, accept) {
    const named = entries.filter(({ name }) => name !== undefined);
    reportRepeats(named, ({ kind, name }) => `${kind ?? "caster"} "${name}"`, accept);
  },
  Entry: ({ fields }, accept) => reportRepeats(fields, ({ words }) => words.join(" "), accept),
};

/** Takes Langium's default modules as arguments, so that the command line bundles no language server. */
export function createServices(defaultSharedModule, createDefaultModule, ownModule = {}) {
  const shared = inject(defaultSharedModule, SpellGeneratedSharedModule);
  const scopes = { references: { ScopeProvider: (services) => new EntryScopes(services) } };
  const language = inject(createDefaultModule({ shared }), SpellGeneratedModule, scopes, ownModule);
  shared.ServiceRegistry.register(language);
  language.validation.ValidationRegistry.register(CHECKS);
  return shared;
}
