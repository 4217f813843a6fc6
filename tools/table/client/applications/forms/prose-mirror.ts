import { generation } from "../../release.ts";
import { cleanHTML } from "../ux/clean-html.ts";

/** A plain rich-text editor with the contract of Foundry's: `name`, `value`, `toggled`, `open`, and `change` on saving. */
export class HTMLProseMirrorElement extends HTMLElement {
  static formAssociated = true;
  static tagName = "prose-mirror";

  #internals = this.attachInternals();
  #content?: HTMLElement;
  #saved = this.getAttribute("value") ?? "";
  #enriched = this.innerHTML;
  #opened = "";

  // Foundry reads its markup here, and is taken to erase it. Only v14 offers `save`.
  constructor() {
    super();
    this.removeAttribute("value");
    this.replaceChildren();
    if (generation >= 14) Object.assign(this, { save: () => this.#save() });
  }

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  /** Nothing promises that it follows unsaved typing. */
  get value(): string {
    return this.#saved;
  }

  set value(value: string) {
    this.#saved = value;
    this.#show(this.open);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open(): boolean {
    return this.classList.contains("active");
  }

  set open(open: boolean) {
    if (open === this.open) return;
    if (open) this.#show(true);
    else this.#save();
  }

  isDirty(): boolean {
    return this.open && this.#content!.innerHTML !== this.#opened;
  }

  connectedCallback(): void {
    if (this.#content) return;
    this.classList.add("editor", "prosemirror");
    this.innerHTML = `<div class="editor-menu"><button type="button" data-action="save"><i class="fa-solid fa-floppy-disk" inert></i> Save</button></div>
      <div class="editor-content"></div>
      <button type="button" class="icon toggle fa-solid fa-pen-to-square" aria-label="Edit"></button>`;
    this.#content = this.querySelector<HTMLElement>(".editor-content")!;
    this.querySelector(".editor-menu button")!.addEventListener("click", (event) => {
      event.stopPropagation();
      this.#save();
    });
    this.querySelector(".toggle")!.addEventListener("click", () => {
      this.open = true;
      this.#content!.focus();
    });
    this.addEventListener("keydown", (event) => {
      if (event.key !== "s" || !(event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.#save();
    });
    this.#show(!this.hasAttribute("toggled") || this.hasAttribute("open"));
  }

  formDisabledCallback(): void {
    if (this.#content) this.#show(this.open || !this.hasAttribute("toggled"));
  }

  #show(wanted: boolean): void {
    const content = this.#content!;
    const editing = wanted && !this.disabled;
    const opening = editing && !this.open;
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.toggleAttribute("open", editing && this.hasAttribute("toggled"));
    content.classList.toggle("ProseMirror", editing);
    content.contentEditable = String(editing);
    content.role = editing ? "textbox" : null;
    content.ariaLabel = editing ? "Text" : null;
    content.tabIndex = 0;
    const showsSource = editing || !this.hasAttribute("toggled");
    content.innerHTML = showsSource ? cleanHTML(this.#saved || "<p><br></p>") : this.#enriched;
    this.#opened = content.innerHTML;
    if (opening) this.dispatchEvent(new Event("open"));
  }

  #save(): void {
    const changed = this.isDirty();
    if (changed) this.#saved = this.#content!.innerHTML;
    this.dispatchEvent(new Event("save", { bubbles: true }));
    if (this.hasAttribute("toggled")) {
      this.#show(false);
      this.dispatchEvent(new Event("close"));
    } else this.#opened = this.#content!.innerHTML;
    if (changed) this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
