export const Progress = () => null;
