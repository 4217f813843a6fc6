type DrawBar = Parameters<foundry.canvas.placeables.Token["_drawBar"]>;

export class SagaToken extends foundry.canvas.placeables.Token {
  /** Below zero, the hit point bar fills again in red and runs down to death. */
  protected override _drawBar(...[index, bar, data]: DrawBar): boolean {
    const belowZero = data.type === "bar" && data.attribute === "hp" && data.value < 0;
    bar.tint = belowZero ? 0xff0000 : 0xffffff;
    return super._drawBar(index, bar, belowZero ? { ...data, value: data.max + data.value } : data);
  }
}
