/** The identifier that a thing is given, once, from the name that it has then: `Ring mail` becomes `ring-mail`. */
export function identifierFrom(name: string): string {
  return name.normalize().trim().toLowerCase().replace(/['’]/g, "").replace(/\s+/g, "-");
}
