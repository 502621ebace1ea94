/** What the Stop tab reads. The sources are section.py, checks.py and selftest.py in _verdict. */
declare module "../report/types" {
  interface View {
    price: { text: string } | null;
    difference: string | null;
  }
  interface Report {
    method_note: string | null;
    leading_view: string | null;
  }
}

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
