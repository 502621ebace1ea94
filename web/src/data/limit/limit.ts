/** The player's limit and commitment. The page shows those of its address. */
import { amendParams, param } from "../../lib/route";
import { changeSetting, storedSetting, whereIs } from "../player";

export const chosen = (name: "limit" | "promise" | "from"): string => param(name) ?? "";

/** An empty string removes it. */
export const setLimit = (limit: string) => changeSetting("limit", [limit]);

/** Empty strings end it. */
export const commit = (commitment: string, from: string) => changeSetting("commitment", [commitment, from]);

/** Restate the start of the commitment on the page. The device's changes with it only if it is the same one. */
export async function restateStart(from: string): Promise<void> {
  // A start with no zone of its own is read in the page's, which a link may have set.
  const isSame = whereIs("commitment") === "device" && (storedSetting("tz")[0] ?? null) === param("tz");
  if (isSame) await changeSetting("commitment", [chosen("promise"), from], { replace: true });
  else amendParams({ from });
}
