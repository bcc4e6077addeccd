// The routes of `edit`. No path from a request ever reaches the file system.
import { basename, resolve } from "node:path";
import pageScript from "./saving_page.js" with { type: "text" };
import { MAX_FILE_BYTES } from "../../core/levels/level.ts";
import { expectReading, HttpError, readBody } from "../../server/http.ts";
import type { Handler } from "../../server/node_server.ts";
import { CliError } from "../errors.ts";
import type { PageLanguage } from "../language.ts";
import { escapeXml } from "../reporters/markup.ts";
import { admit } from "../serving/guards.ts";
import { LOOPBACK_HOST } from "../serving/listen.ts";
import { answer, HTML, pageHead, SCRIPT, STYLE } from "../serving/site.ts";
import type { EditedFile, Version } from "./edited_file.ts";

const PAGE_STYLE = `
body { margin: 0; background: #17133a; color: #f6f3ff; font: 14px/1.35 system-ui, sans-serif; }
breakout-editor { max-width: 1500px; margin: auto; }
button { margin-inline-end: 6px; padding: 0.5em 0.9em; border: 1px solid #7b7893; border-radius: 0.6em; background: #29254a; color: inherit; font: inherit; font-weight: 700; cursor: pointer; }
#conflict { position: sticky; top: 0; z-index: 3; margin: 0; padding: 10px 12px; background: #5c1730; text-align: center; }
`;

function pageHtml(file: EditedFile | undefined, language: PageLanguage): string {
  if (!file) {
    return `${
      pageHead("Breakout editor", "edit.css", ["breakout-editor.js"], language)
    }\n<main><breakout-editor links></breakout-editor></main>\n</html>\n`;
  }
  // The name keeps each file's draft apart from those of others that were edited on this port.
  return `${pageHead(basename(file.path), "edit.css", ["breakout-editor.js", "edit.js"], language)}
<main>
<p id="conflict" role="alert" lang="en" hidden>Another program has changed the file.
<button id="theirs">Load that version</button><button id="mine">Save mine over it</button></p>
<breakout-editor links name="${escapeXml(resolve(file.path))}">
<span slot="actions" lang="en"><button id="save" title="Ctrl+S">Save</button><span id="state" role="status"></span></span>
</breakout-editor>
</main>
</html>
`;
}

async function save(request: Request, file: EditedFile): Promise<Version> {
  // A browser names the page's origin in every write, and `admit` has compared it with ours.
  if (!request.headers.has("origin")) throw new HttpError(403, "only the editor's own page may write");
  const tag = request.headers.get("if-match");
  if (!tag) throw new HttpError(428, "a write must name the version that it replaces, in If-Match");
  const saved = await file.write(new TextDecoder().decode(await readBody(request, 3 * MAX_FILE_BYTES)), tag);
  if (!saved) throw new HttpError(412, "another program has changed the file");
  return saved;
}

async function fileRoute(request: Request, file: EditedFile): Promise<Response> {
  try {
    if (request.method !== "PUT") expectReading(request);
    const { text, tag } = await (request.method === "PUT" ? save(request, file) : file.read());
    const isKnown = request.headers.get("if-none-match") === tag;
    return new Response(isKnown ? null : text, {
      status: isKnown ? 304 : 200,
      headers: { "etag": tag, "content-type": "text/plain; charset=utf-8" },
    });
  } catch (error) {
    // The one user of this server is the file's owner, who should hear why.
    throw error instanceof CliError ? new HttpError(409, error.message) : error;
  }
}

export function editorSite(
  bundle: string,
  file: EditedFile | undefined,
  language: PageLanguage = { tag: "en" },
): Handler {
  const files = new Map([
    ["/", [HTML, pageHtml(file, language)]],
    ["/link", [HTML, pageHtml(undefined, language)]],
    ["/language.js", [SCRIPT, language.script ?? ""]],
    ["/edit.css", [STYLE, PAGE_STYLE]],
    ["/edit.js", [SCRIPT, pageScript]],
    ["/breakout-editor.js", [SCRIPT, bundle]],
  ]);
  return (request) =>
    answer(async () => {
      admit(request, { host: LOOPBACK_HOST, origins: [] });
      const { pathname, search } = new URL(request.url);
      if (file && pathname + search === "/file") return await fileRoute(request, file);
      expectReading(request);
      const [type, content] = files.get(pathname) ?? [];
      if (!type) throw new HttpError(404, "there is nothing here");
      // In another site's frame, a click meant for something else could land on Save.
      return new Response(content, { headers: { "content-type": type, "x-frame-options": "DENY" } });
    });
}
