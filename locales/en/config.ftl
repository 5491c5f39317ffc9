### Reading a config.

config-unreadable = Cannot read { $path }: { $reason }.
config-not-utf8 = { $path } is not UTF-8 text, so ZeroClaw will not start.
config-invalid-toml = { $path } is not valid TOML, so ZeroClaw runs on its defaults.
config-schema-invalid = `schema_version` in { $path } is not a positive whole number, so ZeroClaw runs on its defaults.
config-schema-too-new = { $path } has schema { $number }, which is newer than this release reads.
config-secret-in-1password = The key is kept in 1Password (op://), and zcdiag does not run `op`.
config-secret-key-missing = The value is encrypted, and { $path } is missing.
config-secret-key-wrong = { $path } does not decrypt the value.
