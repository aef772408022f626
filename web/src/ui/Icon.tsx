const STROKES = {
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  fold: "M5 9l7 7 7-7",
  unfold: "M5 15l7-7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  check: "M5 12.5l4.5 4.5L19 7.5",
  undo: "M9 5L4 10l5 5M4 10h10.5a5 5 0 010 10H11",
  redo: "M15 5l5 5-5 5M20 10H9.5a5 5 0 000 10H13",
  people: "M12.5 8a3.5 3.5 0 11-7 0 3.5 3.5 0 017 0zM2.5 20a6.5 6 0 0113 0M19 7v6M16 10h6",
  up: "M12 19V5M6 11l6-6 6 6",
  pad: "M6 3h12a1 1 0 011 1v16a1 1 0 01-1 1H6a1 1 0 01-1-1V4a1 1 0 011-1zM9 8h6M9 12h6M9 16h3",
  scales: "M12 4v16M8 20h8M5 7h14M5 7l-3 7a3.2 3.2 0 006 0zM19 7l-3 7a3.2 3.2 0 006 0z",
  book: "M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H4v2a3 3 0 003 3M17 6h3v2a3 3 0 01-3 3M12 15v5M8 20h8",
  sliders: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5v4M9 15v4",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11",
  search: "M17 10.5a6.5 6.5 0 11-13 0 6.5 6.5 0 0113 0zM15.5 15.5L20 20",
  save: "M12 4v11M7 10.5l5 5 5-5M5 20h14",
  load: "M12 16V5M7 9.5l5-5 5 5M5 20h14",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  cards:
    "M10 4h9a1 1 0 011 1v13a1 1 0 01-1 1h-9a1 1 0 01-1-1V5a1 1 0 011-1zM9 7L3.5 8.5l3 12 5-1.3M14.5 9l2 2.5-2 2.5-2-2.5z",
  bulb: "M9.5 20h5M9 17h6v-2c1.8-1.2 3-3 3-5.5a6 6 0 00-12 0C6 12 7.2 13.8 9 15z",
  crown: "M4 8l4.5 4L12 5l3.5 7L20 8l-1.5 10h-13z",
};

export type IconName = keyof typeof STROKES;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={STROKES[name]} />
    </svg>
  );
}

export function IconButton(props: { icon: IconName; label: string; disabled?: boolean; onClick: () => void }) {
  const { icon, label, ...rest } = props;
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
