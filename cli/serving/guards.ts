// Who may talk to the server.
import { isIP } from "node:net";
import { quote } from "../../core/text/wording.ts";
import { foreignOriginOf, originOfSite } from "../../server/callers.ts";
import { HttpError } from "../../server/http.ts";
import type { Flag } from "../arguments.ts";
import { CliError } from "../errors.ts";

export interface Audience {
  /** The address or name that the server listens on. */
  readonly host: string;
  /** Other sites whose pages may use it. */
  readonly origins: readonly string[];
}

const LOOPBACK = ["localhost", "127.0.0.1", "::1"];

/** A foreign name that resolves to this machine is how a web page would reach a local server (DNS rebinding). */
function isOwnName(header: string, { host, origins }: Audience): boolean {
  const name = URL.parse(`http://${header}`)?.hostname.replace(/^\[|\]$/g, "") ?? "";
  const names = [...LOOPBACK, host.toLowerCase(), ...origins.map((origin) => new URL(origin).hostname)];
  return names.includes(name) || (!LOOPBACK.includes(host) && isIP(name) !== 0);
}

/** Returns the origin to name in CORS headers, if the request came from another allowed site. */
export function admit(request: Request, audience: Audience): string | undefined {
  const host = request.headers.get("host") ?? new URL(request.url).host;
  if (!isOwnName(host, audience)) {
    throw new HttpError(403, "this server does not answer to that host name; see --origin");
  }
  return foreignOriginOf(request, audience.origins);
}

export function originOf(text: string): string {
  const origin = originOfSite(text);
  if (origin) return origin;
  throw new CliError(`--origin must be a site such as https://example.com, but is ${quote(text)}`);
}

export const ORIGIN_FLAG: Flag = {
  value: "URL",
  about: "another site whose pages may use the scores; may be repeated",
};
