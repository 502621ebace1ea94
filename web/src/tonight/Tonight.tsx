export function Tonight() {
  return null;
}
