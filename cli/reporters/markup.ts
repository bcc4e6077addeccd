// Users' text, made safe for the formats that reports are written in.
import { harmless } from "../../core/text/harmless.ts";

/** For XML, SVG and HTML, in an element or a quoted attribute. */
export function escapeXml(text: string): string {
  return text.split("\n").map(harmless).join("\n").toWellFormed().replace(/[\ufffe\uffff]/g, "\ufffd")
    .replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A GitHub Actions workflow command. */
export function annotation(
  level: "error" | "warning" | "notice",
  properties: Readonly<Record<string, string | number>>,
  lines: readonly string[],
): string {
  const escape = (text: string): string => harmless(text).replaceAll("%", "%25");
  const list = Object.entries(properties)
    .map(([key, value]) => `${key}=${escape(String(value)).replaceAll(":", "%3A").replaceAll(",", "%2C")}`);
  return `::${level} ${list.join(",")}::${lines.map(escape).join("%0A")}`;
}
