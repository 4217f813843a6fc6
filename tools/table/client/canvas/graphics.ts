const SVG = "http://www.w3.org/2000/svg";

export const cssColor = (color: number): string => `#${Number(color).toString(16).padStart(6, "0")}`;

/** The few calls of `PIXI.Graphics` that draw straight lines, drawn as SVG. */
export class Graphics {
  element = document.createElementNS(SVG, "g");
  destroyed = false;
  #stroke: Record<string, string | number> = { "stroke-width": 0 };
  #pen = { x: 0, y: 0 };

  clear(): this {
    if (this.destroyed) throw new Error("This PIXI.Graphics has been destroyed");
    this.element.replaceChildren();
    return this.lineStyle(0);
  }

  lineStyle(style: number | { width: number; color?: number; alpha?: number }, color = 0, alpha = 1): this {
    if (typeof style === "object") return this.lineStyle(style.width, style.color, style.alpha);
    this.#stroke = { stroke: cssColor(color), "stroke-width": style, "stroke-opacity": alpha };
    return this;
  }

  moveTo(x: number, y: number): this {
    this.#pen = { x, y };
    return this;
  }

  lineTo(x: number, y: number): this {
    const line = this.element.appendChild(document.createElementNS(SVG, "line"));
    const attributes = { x1: this.#pen.x, y1: this.#pen.y, x2: x, y2: y, ...this.#stroke };
    for (const [name, value] of Object.entries(attributes)) line.setAttribute(name, String(value));
    return this.moveTo(x, y);
  }

  destroy(): void {
    this.element.remove();
    this.destroyed = true;
  }
}

/** Unlike other layers, this one keeps its children when the scene changes. */
export class ControlsLayer {
  addChild(child: Graphics): Graphics {
    document.querySelector("#board .drawings")!.append(child.element);
    return child;
  }
}
