// Where the text comes from: the page, a link, or the draft that an earlier visit left.
import { MAX_FILE_BYTES } from "../../../core/levels/level.ts";
import { formatLevels } from "../../../core/levels/write.ts";
import { parseLink } from "../../../core/links/link.ts";
import { LINK_PREFIX } from "../../../core/links/prefix.ts";
import { splitLines, toText } from "../../../core/text/decode.ts";
import { textOf } from "../../game/attributes.ts";
import { Controller } from "../../game/controllers/controller.ts";
import type { Fault } from "../../game/fault.ts";
import { inlineLevelsOf, windowOf } from "../../game/host.ts";
import { download } from "../../game/loading/download.ts";
import type { Desk } from "../desk.ts";
import type { EditorHost } from "../host.ts";
import { Drafts } from "./drafts.ts";

/** Without the indentation and the blank ends that HTML gives it. */
function outdented(text: string): string {
  const lines = splitLines(text.replace(/^\s*\n/, "").trimEnd());
  const [indent = ""] = lines.filter((line) => line.trim()).map((line) => /^ */.exec(line)![0]).sort();
  return lines.map((line) => line.slice(indent.length) + "\n").join("");
}

export class Original extends Controller<EditorHost> {
  /** What the edits began from. */
  text = "";
  /** What a form's reset goes back to: the last text that came from the page's markup, or else the first. */
  defaultText = "";
  readonly #desk: Desk;
  readonly #drafts: Drafts;
  readonly #onOpen: () => void;
  /** What the page named last. */
  #named: string | undefined;
  #hash = "";
  #request: AbortController | undefined;
  /** Until it has a text or an edit, since a page may set its text after the editor has appeared. */
  #isFresh = true;

  constructor(desk: Desk, onOpen: () => void) {
    super(desk.host);
    [this.#desk, this.#onOpen, this.#drafts] = [desk, onOpen, new Drafts(desk)];
  }

  hostConnected(): void {
    const observer = new MutationObserver(() => this.host.requestUpdate());
    observer.observe(this.host, { childList: true, subtree: true, characterData: true });
    this.onDisconnect(() => observer.disconnect());
    this.listen(windowOf(this.host), "hashchange", () => this.host.requestUpdate());
  }

  hostUpdate(): void {
    const { host } = this;
    const [src, inline] = [textOf(host.src), inlineLevelsOf(host).map(outdented).join("\n")];
    const hash = host.links ? windowOf(host).location.hash : "";
    const [isRenamed, isLinked] = [src + inline !== this.#named, hash !== this.#hash && hash.startsWith(LINK_PREFIX)];
    [this.#named, this.#hash] = [src + inline, hash];
    const loadOwn = (): void =>
      void (isRenamed && (src ? this.#fetch(src) : this.open(inline ? this.defaultText = inline : this.text)));
    if (isLinked) this.#follow(hash, loadOwn);
    else loadOwn();
  }

  #nextRequest(): AbortSignal {
    this.#request?.abort();
    return (this.#request = new AbortController()).signal;
  }

  /** A link without levels is the game's business. */
  async #follow(hash: string, otherwise: () => void): Promise<void> {
    const read = await parseLink(hash);
    if (hash !== this.#hash) return;
    if (read.ok && read.link.levels) {
      this.#isFresh = true;
      return this.open(formatLevels(read.link.levels), hash);
    }
    otherwise();
    if (!read.ok) this.#desk.tell({ key: "fault.link", values: [read.error] });
  }

  async #fetch(src: string): Promise<void> {
    const signal = this.#nextRequest();
    try {
      const bytes = await download(src, MAX_FILE_BYTES, signal);
      if (bytes.length > MAX_FILE_BYTES) return this.#desk.tell({ key: "editor.badFile", values: [src] });
      this.#isFresh = true;
      if (!signal.aborted) this.open(this.defaultText = toText(bytes));
    } catch (error) {
      const { key, values } = error as Fault;
      if (!signal.aborted) this.#desk.tell({ key, values, action: ["retry", () => this.#fetch(src)] });
    }
  }

  /** Puts another text in the editor, with nothing to undo. */
  open(text: string, link = ""): void {
    this.#nextRequest();
    this.#drafts.flush();
    this.#drafts.link = link;
    this.defaultText ||= text;
    this.#desk.document.open(this.text = text);
    this.#desk.tell(undefined);
    this.#onOpen();
    if (this.#named === undefined) return;
    if (this.#isFresh) this.#drafts.offer();
    else this.keepDraft();
    this.#isFresh = text === "";
  }

  /** To be called after each edit. */
  keepDraft(): void {
    this.#isFresh = false;
    this.#drafts.keep(this.text);
  }
}
