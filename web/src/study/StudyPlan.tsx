export function StudyPlan() {
  return null;
}
