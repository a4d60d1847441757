import { useState } from "preact/hooks";
import { api } from "../../api/routes";
import { useLoad } from "../../api/useLoad";
import { Problem, Spinner } from "../../ui/Status";

/** Every key of variant files, to be searched. */
export function KeyReference() {
  const [query, setQuery] = useState("");
  const { value, error, retry } = useLoad(api.keys, []);
  if (error !== undefined) return <Problem error={error} onRetry={retry} />;
  if (!value) return <Spinner />;
  const keys = value
    .map(({ path, about }) => ({ name: path.join("."), about }))
    .filter(({ name, about }) => `${name} ${about}`.toLowerCase().includes(query.trim().toLowerCase()));
  return (
    <div class="stack key-reference">
      <input
        type="search"
        aria-label="Search the keys"
        placeholder="Search the keys"
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      {keys.length === 0 && <p class="muted">No key matches.</p>}
      <dl>
        {keys.map(({ name, about }) => (
          <div key={name}>
            <dt class="code">{name}</dt>
            <dd>{about}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
