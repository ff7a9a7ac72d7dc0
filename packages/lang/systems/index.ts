import type { Item } from "../src/syntax/ast.ts";
import Abrakadabra from "./Abrakadabra.spell";
import ArsMagica from "./ArsMagica.spell";
import CoupEtrange from "./CoupEtrange.spell";
import Dada from "./Dada.spell";
import DarkSpell from "./DarkSpell.spell";
import DeathOrGlory from "./DeathOrGlory.spell";

export interface BundledSystem {
  readonly text: string;
  /** Its tree, where that is ready. Pages are better off small, and parse the text. */
  readonly items?: readonly Item[];
}

/**
 * Each bundled system, by the name that `use` takes. In the programs that Node runs, the build replaces this with
 * one that reads only the system that is asked for, ready parsed (scripts/spell-files.js).
 */
export const BUNDLED_SYSTEMS: Readonly<Record<string, () => BundledSystem>> = {
  Abrakadabra: () => ({ text: Abrakadabra }),
  ArsMagica: () => ({ text: ArsMagica }),
  CoupEtrange: () => ({ text: CoupEtrange }),
  Dada: () => ({ text: Dada }),
  DarkSpell: () => ({ text: DarkSpell }),
  DeathOrGlory: () => ({ text: DeathOrGlory }),
};
