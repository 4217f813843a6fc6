import { data, text } from "../fields.ts";

/** A line of plain text, with the working behind it. */
export interface ReportLine {
  text: string;
  working?: string;
  stressed?: boolean;
}

/** The outcome of a battle round, a volley, one of the GM's rolls or time passed. Nobody has to answer it. */
const schema = () => ({
  /** Its page of the rules reference. */
  topic: text(),
  title: text(),
  result: text(),
  lines: new foundry.data.fields.ArrayField(data<ReportLine>()),
  /** The step of a battle that it tells of, and is undone with. */
  step: text(),
});

export class ReportData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, ChatMessage.Implementation> {
  static readonly type = "report";
  static override defineSchema = schema;
}

export function isReport(message: ChatMessage.Implementation): message is ChatMessage.OfType<"report"> {
  return message.type === "report";
}

declare module "../models.ts" {
  interface MessageModels {
    report: typeof ReportData;
  }
}
