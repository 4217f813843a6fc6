/** Each portrait that we ship has a token for each side, under the same kind and name. */
const OURS = /^systems\/saga\/(?:portraits|tokens\/\w+)\//;

/** The token's picture for a disposition. A picture that is not ours stays as it is. */
function tokenPicture(picture: string, disposition: unknown): string {
  const { FRIENDLY, HOSTILE } = CONST.TOKEN_DISPOSITIONS;
  const side = disposition === FRIENDLY ? "friend" : disposition === HOSTILE ? "foe" : "neutral";
  return picture.replace(OURS, `systems/saga/tokens/${side}/`);
}

export function dressNewToken(token: TokenDocument.Implementation): void {
  const { texture, disposition } = token;
  if (texture.src) token.updateSource({ texture: { src: tokenPicture(texture.src, disposition) } });
}

export function dressChangedToken(token: TokenDocument.Implementation, changed: TokenDocument.UpdateData): void {
  const picture = changed.texture?.src === undefined ? token._source.texture.src : changed.texture.src;
  const dressed = picture && tokenPicture(picture, changed.disposition ?? token._source.disposition);
  if (dressed !== picture) foundry.utils.setProperty(changed, "texture.src", dressed);
}
