import type { Data, Loose } from "../../../common/loose.ts";
import { getDragEventData } from "./drag-drop.ts";

type Replacer = (match: RegExpExecArray) => Promise<Node | null>;

const LINK = /@UUID\[([^#\]]+)(?:#[^\]]+)?\](?:\{([^}]+)\})?/g;
const INLINE_ROLL = /\[\[(\/[a-z]+\s)?(.*?)\]\](?!\])(?:\{([^}]+)\})?/gi;

export function createAnchor({ attrs = {}, dataset = {}, classes = [], name = "", icon }: Data = {}): HTMLElement {
  const anchor = document.createElement("a");
  anchor.classList.add(...classes);
  for (const [key, value] of Object.entries<string>(attrs)) anchor.setAttribute(key, value);
  for (const [key, value] of Object.entries<string>(dataset)) if (value) anchor.dataset[key] = value;
  if (icon) anchor.innerHTML = `<i class="${icon}" inert></i>`;
  anchor.append(name);
  return anchor;
}

async function replaceInText(root: HTMLElement, pattern: RegExp, replace: Replacer): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    // Working from the end leaves the earlier matches' offsets true.
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await replace(match);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(replacement);
    }
  }
}

async function contentLink([, uuid, name]: RegExpExecArray, relative: Loose): Promise<Node> {
  const linked = await foundry.utils.fromUuid(uuid, { relative }).catch(() => null);
  if (linked) return linked.toAnchor({ name });
  return createAnchor({ classes: ["content-link", "broken"], icon: "fa-solid fa-link-slash", name: name ?? uuid });
}

async function inlineRoll([, command, text, label]: RegExpExecArray, rollData: Data): Promise<Node | null> {
  const { Roll } = foundry.dice;
  const [formula, flavor] = text.split("#").map((part) => part.trim());
  if (command) {
    if (!/^\/(r|roll|(gm|b|s|p)r|(gm|blind|self|public)roll)\s$/i.test(command)) return null;
    const filled = Roll.defaultImplementation.replaceFormulaData(formula, rollData);
    const dataset = { mode: command.trim().slice(1), formula: filled, flavor, tooltipText: formula };
    return createAnchor({ classes: ["inline-roll"], dataset, icon: "fa-solid fa-dice-d20", name: label ?? filled });
  }
  try {
    return (await Roll.create(formula, rollData).evaluate()).toAnchor({ label });
  } catch {
    return null;
  }
}

export class HTMLEnrichedContentElement extends HTMLElement {
  connectedCallback(): void {
    CONFIG.TextEditor.enrichers.find(({ id }: Data) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

async function customContent(match: RegExpExecArray, config: Data, options: Data): Promise<Node | null> {
  const content = await config.enricher(match, options);
  if (!content || !config.id || !config.onRender) return content;
  const wrapper = document.createElement("enriched-content");
  wrapper.setAttribute("enricher", config.id);
  wrapper.append(content);
  return wrapper;
}

export class TextEditor {
  static getDragEventData = getDragEventData;
  static createAnchor = createAnchor;

  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static async enrichHTML(content: string | null, options: Data = {}): Promise<string> {
    const { secrets = false, documents = true, rolls = true, custom = true, relativeTo, rollData = {} } = options;
    const root = document.createElement("div");
    root.innerHTML = content ?? "";
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) await replaceInText(root, LINK, (match) => contentLink(match, relativeTo));
    const data = typeof rollData === "function" ? rollData() : rollData;
    if (rolls) await replaceInText(root, INLINE_ROLL, (match) => inlineRoll(match, data));
    for (const config of custom ? CONFIG.TextEditor.enrichers : []) {
      await replaceInText(root, config.pattern, (match) => customContent(match, config, options));
    }
    return root.innerHTML;
  }
}
