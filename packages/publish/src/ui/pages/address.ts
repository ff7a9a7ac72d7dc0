// What a page's address holds: `#fireball?q=fire&sort=-level&f.school=Evocation&pin=shield`.
import { useEffect, useRef, useState } from "preact/hooks";
import type { Unentered } from "../form/unentered.ts";
import type { ListQuery } from "../list/query.ts";

export interface Address {
  /** The id of the entry that is open, or nothing. */
  readonly entry: string;
  readonly query: ListQuery;
  readonly pins: readonly string[];
  /** What a builder is working on. */
  readonly draft: string;
}

const FILTER = "f.";

export function readAddress(hash: string): Address {
  const [entry = "", ...rest] = hash.replace(/^#/, "").split("?");
  const parameters = new URLSearchParams(rest.join("?"));
  const keys = [...parameters.keys()].filter((key) => key.startsWith(FILTER));
  return {
    entry: new URLSearchParams(`id=${entry}`).get("id") ?? "",
    query: {
      search: parameters.get("q") ?? "",
      sort: parameters.get("sort") ?? "",
      filters: new Map(keys.map((key) => [key.slice(FILTER.length), parameters.getAll(key)])),
    },
    pins: parameters.getAll("pin"),
    draft: parameters.get("draft") ?? "",
  };
}

/** It is never a bare `#`, which would scroll to the top. */
export function hashOf({ entry, query: { search, sort, filters }, pins, draft }: Address): string {
  const pairs = [
    ["q", search],
    ["sort", sort],
    ...[...filters].flatMap(([key, values]) => values.map((value) => [FILTER + key, value])),
    ...pins.map((pin) => ["pin", pin]),
    ["draft", draft],
  ];
  const parameters = String(new URLSearchParams(pairs.filter(([, value]) => value !== "")));
  return `#${entry}${parameters || !entry ? `?${parameters}` : ""}`;
}

/** What goes with one step of the browser's history, and never with a link. */
export interface Visit {
  /** Whether the step before it is this page too. */
  readonly hasBack: boolean;
  /** The text of the player's own entry that the draft was made from. */
  readonly editing?: string | undefined;
  /** Whether the draft has work in it that is nowhere else. */
  readonly isChanged?: boolean | undefined;
  readonly unentered?: readonly Unentered[] | undefined;
}

export interface PagePlace {
  readonly address: Address;
  /** Undefined for an address that came from outside, such as a link. */
  readonly visit: Visit | undefined;
  /** Changes the address without a step in the history. */
  readonly replace: (changes: Partial<Address>, visit?: Partial<Visit>) => void;
  /** The visit as it is this instant, which may not have been drawn yet. */
  readonly latestVisit: () => Visit | undefined;
  readonly go: (changes: Partial<Address>, visit?: Partial<Visit>) => void;
  /** Goes back if that stays on the page, and otherwise makes these changes. */
  readonly leave: (changes: Partial<Address>) => void;
}

/** Safari refuses a page that rewrites its address at every keystroke. */
const WRITING_INTERVAL = 350;

export function usePlace(): PagePlace {
  const [now, setNow] = useState(() => ({
    address: readAddress(location.hash),
    visit: (history.state ?? undefined) as Visit | undefined,
  }));
  const held = useRef({
    now,
    timer: undefined as ReturnType<typeof setTimeout> | undefined,
    isStale: false,
  }).current;
  const write = (): void => {
    if (held.isStale) history.replaceState(held.now.visit, "", hashOf(held.now.address));
    clearTimeout(held.timer);
    held.timer = held.isStale ? setTimeout(write, WRITING_INTERVAL) : undefined;
    held.isStale = false;
  };
  const replace: PagePlace["replace"] = (changes, visit) => {
    setNow(
      (held.now = {
        address: { ...held.now.address, ...changes },
        visit: { hasBack: false, ...held.now.visit, ...visit },
      }),
    );
    held.isStale = true;
    if (held.timer === undefined) write();
  };
  const go: PagePlace["go"] = (changes, visit) => {
    write();
    setNow((held.now = { address: { ...held.now.address, ...changes }, visit: { hasBack: true, ...visit } }));
    history.pushState(held.now.visit, "", hashOf(held.now.address));
  };

  useEffect(() => {
    const follow = (): void => {
      const [address, visit] = [
        readAddress(location.hash),
        (history.state ?? undefined) as Visit | undefined,
      ];
      const { pins } = held.now.address;
      held.isStale = false;
      setNow((held.now = { address, visit }));
      // Going back undoes a search, but not a pin.
      if (visit && pins.join() !== address.pins.join()) replace({ pins });
    };
    const followLink = (event: MouseEvent): void => {
      const href =
        event.target instanceof Element && event.target.closest("a[href^='#']")?.getAttribute("href");
      if (!href || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      go({ entry: readAddress(href).entry, draft: "" });
    };
    const listening = new AbortController();
    addEventListener("popstate", follow, listening);
    addEventListener("click", followLink, listening);
    addEventListener("pagehide", write, listening);
    return () => listening.abort();
  }, []);

  const leave: PagePlace["leave"] = (changes) => {
    write();
    if (held.now.visit?.hasBack) history.back();
    else replace(changes);
  };
  return { ...now, latestVisit: () => held.now.visit, replace, go, leave };
}
