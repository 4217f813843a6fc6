/** What a system hands the table is plain JavaScript whose shape is known only at run time. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type Loose = any;

export type Data = Record<string, Loose>;
