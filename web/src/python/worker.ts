/** Passes each request to skullking_tichu.page. */
import { serve } from "./serve.ts";

serve((pyodide) => pyodide.pyimport("skullking_tichu.page").respond_to_text);
