export function LocalWarning() {
  return (
    <p class="notice warning">
      Links to this server work only on this machine. To let others in, start it with <code>--host 0.0.0.0</code>, and
      open the address on the network that it prints.
    </p>
  );
}
