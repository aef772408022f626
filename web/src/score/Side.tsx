/** A player, or a team. */
export function Side({ people }: { people: string[] }) {
  return (
    <span class="side">
      {people.map((name, place) => (
        <span key={name} class="name">
          {place > 0 && " & "}
          {name}
        </span>
      ))}
    </span>
  );
}
