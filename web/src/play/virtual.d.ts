/** Written by build/play.ts. There are no downloads in a build without the kernel. */
declare module "virtual:play" {
  export interface Download {
    name: string;
    path: string;
    bytes: number;
  }
  export const downloads: Record<"common" | "skull-king" | "tichu", Download[]> | null;
}
