import Abrakadabra from "./abrakadabra.spell";
import ArsMagica from "./ars-magica.spell";
import CoupEtrange from "./coup-etrange.spell";
import Dada from "./dada.spell";
import DarkSpell from "./dark-spell.spell";
import DeathOrGlory from "./death-or-glory.spell";
import ownBook from "./spellbook.spell";
import ownSystem from "./system.spell";

/** What `spellc init --system` writes for each bundled system. */
export const STARTER_BOOKS: Readonly<Record<string, string>> = {
  Abrakadabra,
  ArsMagica,
  CoupEtrange,
  Dada,
  DarkSpell,
  DeathOrGlory,
};

/** What plain `spellc init` writes. */
export const STARTER_SYSTEM: Readonly<Record<string, string>> = {
  "system.spell": ownSystem,
  "spellbook.spell": ownBook,
};
