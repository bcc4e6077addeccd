// What every site of the command has in common.
import { causeOf } from "../../server/disk/causes.ts";
import { refusalOf } from "../../server/http.ts";
import type { PageLanguage } from "../language.ts";
import { escapeXml } from "../reporters/markup.ts";
import { complain } from "../terminal.ts";

export const HTML = "text/html; charset=utf-8";
export const SCRIPT = "text/javascript; charset=utf-8";
export const STYLE = "text/css; charset=utf-8";

const HEADERS = {
  "cache-control": "no-store",
  "content-security-policy": "default-src 'self'; img-src 'self' blob: data:",
  "x-content-type-options": "nosniff",
};

export function pageHead(title: string, sheet: string, scripts: readonly string[], language?: PageLanguage): string {
  const all = language?.script ? ["language.js", ...scripts] : scripts;
  return `<!doctype html>
<html lang="${language?.tag ?? "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeXml(title)}</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="${sheet}">
${all.map((script) => `<script type="module" src="${script}"></script>`).join("\n")}`;
}

/** Turns what `route` throws into a refusal, and gives each response the headers that it lacks. */
export async function answer(route: () => Response | Promise<Response>): Promise<Response> {
  const response = await Promise.try(route).catch((error) => refusalOf(error, (cause) => complain(causeOf(cause))));
  for (const [name, value] of Object.entries(HEADERS)) {
    if (!response.headers.has(name)) response.headers.set(name, value);
  }
  return response;
}
