/** Vite builds the file as a worker's script, and gives its address. */
declare module "*?worker&url" {
  const url: string;
  export default url;
}
