// Names and descriptions. None repeats within a book, so a cache keyed by text gains no more than on a real one.

const words = (text) => text.trim().split(/\s+/);

const ADJECTIVES = words(`
  Amber Ashen Bitter Blind Brazen Broken Cold Crooked Drowned Dusky Empty Faithful Feral Fickle Gilded Grey
  Hidden Hollow Hungry Iron Jealous Kindly Last Lonely Mellow Nimble Pale Patient Quiet Ragged Restless Salt
  Scarlet Silent Sleepless Sudden Sunken Tangled Thrifty Twisted Veiled Waking Weeping Wild Wintry Fêted`);
const NOUNS = words(`
  Anvil Arrow Banner Bell Breath Bridle Candle Chain Cloak Crown Dirge Door Echo Ember Eye Feather Fist Gate
  Gift Hand Harvest Key Knot Ladder Lantern Mantle Mask Mirror Needle Oath Omen Riddle Road Seal Shroud Sigh
  Snare Song Spear Thorn Tide Toll Veil Vigil Ward Whisper`);
const OWNERS = words(`
  Ash Autumn Bees Brine Cinders Crows Dawn Dusk Eels Embers Exile Frost Glass Grief Hares Honey Ivy Kings Lead
  Moths Night Noon Oak Owls Plenty Rain Reeds Rust Sand Shadows Silk Smoke Snow Sparks Stars Storms Thieves
  Thunder Tin Wasps Wax Wolves`);
const THINGS = words(`
  smoke sparks dust moths frost petals needles ribbons ash rain light thorns feathers embers salt glass`);
const SHAPES = words("ring coil sheet cloud thread column wheel veil wave knot fan crown");
const MOTIONS = words("rises drifts leaps creeps spills unwinds bursts seeps tumbles flickers");
const PLACES = words("hand hearth ground shadow sleeve doorway staff cup breath footprints");
const DEEDS = words("circles follows blinds marks shelters startles binds lifts hides wakes");
const TARGETS = words("foe friend beast stranger sleeper sentry rider thief crowd witness");
const ENDINGS = [
  "until a bell rings",
  "for a *heartbeat*",
  "without a sound",
  "and then fades",
  "in **plain sight**",
  "— or so they say",
  "against the wind",
  "as the light fails",
];
const TAGS = words("attack defence travel healing trickery lore weather craft social rare");
const KEEPSAKES = words("mirror candle feather bell knife coin thimble acorn ribbon skull");

export const CASTERS = ["Maud", "Osric", "Ysolde", "Tancred", "Brannoc", "Zoë"];

export const quoted = (text) => `"${text}"`;

export const keepsake = (random) => quoted(`a ${random.pick(THINGS)} ${random.pick(KEEPSAKES)}`);

export const tags = (random) => random.several(TAGS, random.between(1, 2)).map(quoted);

/** Gives what `draw` gives, but never the same twice. `draw` is told how many tries have failed. */
function neverTwice(draw) {
  const seen = new Set();
  return () => {
    for (let tries = 0; ; tries++) {
      const text = draw(tries);
      if (!seen.has(text)) return (seen.add(text), text);
    }
  };
}

export function createProse({ pick, between }) {
  const name = neverTwice((tries) => {
    const short = `${pick(ADJECTIVES)} ${pick(NOUNS)}`;
    if (tries === 0) return short;
    return `${short} of ${pick(OWNERS)}${tries > 2 ? ` ${between(2, 10 * tries)}` : ""}`;
  });
  const sentence = neverTwice(
    () =>
      `A ${pick(SHAPES)} of ${pick(THINGS)} ${pick(MOTIONS)} from the ${pick(PLACES)} ` +
      `and ${pick(DEEDS)} a ${pick(TARGETS)} ${pick(ENDINGS)}.`,
  );
  return { name, sentence };
}
