/** How one type of message shows itself. The interface registers these. */
export interface CardRenderer {
  /** Whether this user needs the card although the message was whispered to others. */
  concerns(message: ChatMessage.Implementation): boolean;
  render(message: ChatMessage.Implementation, html: HTMLElement): Promise<void>;
}

export class SagaChatMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  static readonly cards = new Map<string, CardRenderer>();

  /** A blow struck in a private mode must still reach whoever has to answer it. */
  override get visible(): boolean {
    return super.visible || (SagaChatMessage.cards.get(this.type)?.concerns(this) ?? false);
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    await SagaChatMessage.cards.get(this.type)?.render(this, html);
    return html;
  }
}

declare module "fvtt-types/configuration" {
  interface DocumentClassConfig {
    ChatMessage: typeof SagaChatMessage<ChatMessage.SubType>;
  }
  interface ConfiguredChatMessage<SubType extends ChatMessage.SubType> {
    document: SagaChatMessage<SubType>;
  }
}
