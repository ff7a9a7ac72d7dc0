// Firefox gives each file a storage of its own, so a studio that has been moved cannot see its earlier work. Its
// cookies are common to all files, so each project leaves one that says where it is kept.
const PREFIX = "spellwright-studio.";
/** The longest that a browser keeps a cookie. */
const SECONDS = 400 * 24 * 60 * 60;
const LONGEST_TITLE = 100;

export interface Trail {
  readonly id: string;
  readonly title: string;
  /** Where the page was on the disk. */
  readonly path: string;
}

/** A web site has one storage for all its pages, and would be sent its cookies. */
function setCookie(id: string, value: string, seconds: number): void {
  if (location.protocol === "file:")
    document.cookie = `${PREFIX}${id}=${value}; path=/; max-age=${seconds}; samesite=strict`;
}

/** As its computer writes it. A name that is not in UTF-8 stays as the address has it. */
function ownPath(): string {
  try {
    const path = decodeURIComponent(location.pathname);
    return /^\/[a-z]:/i.test(path) ? path.slice(1).replaceAll("/", "\\") : path;
  } catch {
    return location.pathname;
  }
}

export function leaveTrail(id: string, title: string): void {
  const fields = new URLSearchParams({ title: title.slice(0, LONGEST_TITLE), path: ownPath() });
  setCookie(id, fields.toString(), SECONDS);
}

export function forgetTrail(id: string): void {
  setCookie(id, "", 0);
}

/** Those that were left from another place than this. */
export function trailsFromElsewhere(): Trail[] {
  return (location.protocol === "file:" ? document.cookie.split("; ") : []).flatMap((cookie) => {
    const [, id, value] =
      (cookie.startsWith(PREFIX) && /^(\w+)=(.*)/.exec(cookie.slice(PREFIX.length))) || [];
    const { title, path } = Object.fromEntries(new URLSearchParams(value));
    return id && title && path && path !== ownPath() ? { id, title, path } : [];
  });
}
