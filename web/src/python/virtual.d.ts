/** Written by build/python.ts. */
declare module "virtual:python" {
  export const catalog: import("./contract.ts").Catalog;
  export const runtime: { folder: string; bytes: number };
}
