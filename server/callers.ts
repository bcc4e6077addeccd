// Who is asking.
import { isIP } from "node:net";
import { quote } from "../core/text/wording.ts";
import { HttpError } from "./http.ts";

/** A proxy adds its own client to the end of the list. Whatever stands before that is the client's own word. */
export function addressOf({ headers }: Request, peer: string, trustsProxy: boolean): string {
  const forwarded = trustsProxy ? headers.get("x-forwarded-for")?.split(",").at(-1)?.trim() : undefined;
  const bare = forwarded?.replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  return (bare && isIP(bare) ? bare : peer).replace(/^::ffff:(?=\d+\.)/i, "");
}

/** One subscriber has all the IPv6 addresses that begin alike. */
export function clientOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const [head, tail = []] = address.split("::").map((part) => part.split(":").filter(Boolean));
  const groups = [...head, ...new Array(8 - head.length - tail.length).fill("0"), ...tail];
  return groups.slice(0, 4).map((group) => parseInt(group, 16)).join(":");
}

/** `undefined` for what no browser would send, such as a list or a pattern. */
export function originOfSite(site: unknown): string | undefined {
  const url = typeof site === "string" && URL.canParse(site) ? new URL(site) : undefined;
  return url && /^https?:\/\/([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(url.origin) ? url.origin : undefined;
}

/** Returns the origin to name in CORS headers, if the request came from another site, and throws if that may not ask. */
export function foreignOriginOf(request: Request, origins: readonly string[]): string | undefined {
  const { headers } = request;
  const origin = headers.get("origin");
  const host = headers.get("host") ?? new URL(request.url).host;
  // Behind a proxy the scheme differs, and perhaps the host. The browser knows best.
  const isOwn = origin === `http://${host}` || origin === `https://${host}` ||
    headers.get("sec-fetch-site") === "same-origin";
  if (origin === null || isOwn) return;
  if (origins.includes(origin)) return origin;
  throw new HttpError(403, `pages of the origin ${quote(origin)} may not use this server; see --origin`);
}
