gap-source-unrecognised = Nothing in { $source } is recognised as ZeroClaw's.
remedy-unrecognised = zcdiag reads traces, stores, scrollback, client frames, service logs and error lines.
