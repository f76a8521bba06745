import { useLayoutEffect } from "preact/hooks";
import { checkLink } from "../links";
import { useApp } from "../state";
import { t } from "../words";
import type { Notices } from "./notices";

/** Checks a link and acts on it. A link of version 1 has no checksum, so a warning is added. */
export async function openLink<T>(
  notices: Notices,
  query: URLSearchParams,
  act: () => T | Promise<T>,
): Promise<T> {
  checkLink(query);
  const earlier = notices.toast.peek();
  const result = await act();
  const added = notices.toast.peek() === earlier ? null : notices.toast.peek();
  if (query.get("v") === "1") notices.show({ ...added, text: `${t().linkIsOld} ${added?.text ?? ""}` });
  return result;
}

/** Acts once on the link that opened a screen. A bad one gets a message, and does nothing. */
export function useLink(act: (query: URLSearchParams) => void | Promise<void>): void {
  const { router, notices } = useApp();
  useLayoutEffect(() => {
    const { query, isLink } = router.route.peek();
    if (!isLink) return;
    router.forgetQuery();
    openLink(notices, query, () => act(query)).catch((error: unknown) =>
      notices.showError(t().badLink, error),
    );
  }, []);
}
