"""The detectors. A new one yields a `Motif`, is listed in `LineAnalysis.motifs`, and is worded in `sentences.py`."""
