export function Disclaimer() {
  return (
    <p class="disclaimer">
      <span>Decision support, not a diagnosis.</span> <span>In an emergency call your local emergency number.</span>
    </p>
  );
}
