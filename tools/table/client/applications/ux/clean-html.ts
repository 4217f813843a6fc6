/** Drops scripts and handlers but keeps ordinary markup, so that unescaped text shows up as it would in Foundry. */
export function cleanHTML(html: string): string {
  const template = document.createElement("template");
  template.innerHTML = html;
  for (const element of template.content.querySelectorAll("*")) {
    if (element.matches("script, style, link, meta, base, object, embed, iframe")) element.remove();
    for (const { name, value } of [...element.attributes]) {
      const runsCode = name.startsWith("on") || URL.parse(value)?.protocol === "javascript:";
      if (runsCode) element.removeAttribute(name);
    }
  }
  return template.innerHTML;
}
