import { useLayoutEffect, useRef } from "preact/hooks";
import type { PagePlace } from "../address.ts";
import { keptInLink } from "./kept.ts";
import { sheetsIn } from "./library.ts";

/**
 * Tells of a draft that is left with work in it, be it by the page's Back, the browser's, or a link.
 * Gives the function that says that the draft has been kept.
 */
export function useAbandonedDraft(
  place: PagePlace,
  onAbandoned: (name: string, reopen: () => void) => void,
): () => void {
  const last = useRef<PagePlace | undefined>(place);
  useLayoutEffect(() => {
    const { address, visit } = last.current ?? place;
    last.current = place;
    const hadWork = address.draft !== "" && (visit?.isChanged || visit?.unentered?.length);
    if (!hadWork || place.address.draft) return;
    const [sheet] = sheetsIn(keptInLink(address.draft)?.entries ?? []);
    const reopen = (): void => place.go({ draft: address.draft }, { ...visit, hasBack: true });
    onAbandoned(sheet?.syntax.name.text ?? "", reopen);
  });
  return () => void (last.current = undefined);
}
