"""Words a judgement for people and for scripts: the report, its JSON, the next step and the listings."""
