"""Test cases cut from a corpus: one module a step. `pipeline.generate` runs them in order."""
