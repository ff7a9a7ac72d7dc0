import Abrakadabra from "./Abrakadabra.spell";
import ArsMagica from "./ArsMagica.spell";
import CoupEtrange from "./CoupEtrange.spell";
import Dada from "./Dada.spell";
import DarkSpell from "./DarkSpell.spell";
import DeathOrGlory from "./DeathOrGlory.spell";

/** The text of each bundled system, by the name that `use` takes. */
export const BUNDLED_SYSTEMS: Readonly<Record<string, string>> = {
  Abrakadabra,
  ArsMagica,
  CoupEtrange,
  Dada,
  DarkSpell,
  DeathOrGlory,
};
