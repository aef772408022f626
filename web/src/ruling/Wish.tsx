import { catalog } from "virtual:python";
import { t } from "../language.ts";

export function Wish({ wish, onChange }: { wish: string | null; onChange: (wish: string | null) => void }) {
  return (
    <select
      class="wish"
      aria-label={t("Wish", "요청")}
      value={wish ?? ""}
      onChange={(event) => onChange(event.currentTarget.value || null)}
    >
      <option value="">{t("No wish", "요청 없음")}</option>
      {catalog.tichu.wishes.map((rank) => (
        <option key={rank} value={rank}>
          {t(`Wish: ${rank}`, `요청: ${rank}`)}
        </option>
      ))}
    </select>
  );
}
