/** What the Stop tab asks for after the verdict. The sources are checks.py and selftest.py in _verdict. */

export interface Check {
  title: string;
  passed: boolean | null;
  text: string;
}

export interface Trial {
  title: string;
  text: string;
}

export interface SelfTestResult {
  no_pattern: Trial;
  planted: Trial;
  conclusion: string;
}
