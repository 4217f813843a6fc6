export async function openTables(id?: string): Promise<void> {
  const { TableEditor } = await import("./editor.ts");
  await TableEditor.open(id);
}
