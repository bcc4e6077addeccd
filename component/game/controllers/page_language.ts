import { ENGLISH_LOCALE, type Locale, localeFor } from "../../locales/locale.ts";
import { REGISTRY } from "../../locales/registry.ts";
import { Controller } from "./controller.ts";

/** The element, and each host of a shadow root that it lies in. */
function hostsAround(element: Element): Element[] {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return host?.getRootNode ? [element, ...hostsAround(host)] : [element];
}

/** Follows the nearest `lang`, and the languages that the page loads. Either may change at any time. */
export class PageLanguage extends Controller {
  locale: Locale = ENGLISH_LOCALE;

  hostConnected(): void {
    const observer = new MutationObserver(() => this.#read());
    for (const element of hostsAround(this.host)) {
      observer.observe(element.getRootNode(), { subtree: true, attributeFilter: ["lang"] });
    }
    this.onDisconnect(() => observer.disconnect());
    this.listen(REGISTRY, "change", () => this.#read());
    this.#read();
  }

  #read(): void {
    const nearest = hostsAround(this.host).map((element) => element.closest("[lang]")).find(Boolean);
    this.locale = localeFor(nearest?.getAttribute("lang") ?? "");
    this.host.requestUpdate();
  }
}
