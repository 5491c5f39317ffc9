### What a tool call does. Each phrase is lower-case and completes "this call ...".

effect-reads = only reads
effect-both = { $first }, and { $second }
# $effect is an id that is not translated, such as read-only.
effect-by-rule = uses { $name }, which your rules mark as { $effect }

## $name is a path, or effect-some-file.

effect-some-file = a file
effect-writes = writes { $name }
effect-appends = appends to { $name }
effect-edits = edits { $name }
effect-creates = creates { $name }
effect-deletes = deletes { $name }
effect-moves = moves { $name }
effect-sets-permissions = changes the permissions of { $name }
effect-uploads = uploads { $name }

## $name is a host, or effect-some-host.

effect-some-host = another machine
effect-sends-data = sends a change to { $name }
effect-acts-by-get = fetches a URL on { $name } whose words suggest that it changes something
effect-gets-private-host = fetches a URL on the private host { $name }, where even a GET may change something
effect-gets-secret-path = fetches a URL on { $name } whose path seems to hold a key, as the URL of a webhook does
effect-runs-remotely = acts on { $name }

## $name is a tool or a program, perhaps with its subcommand.

effect-changes-files = changes files with { $name }
effect-deletes-data = deletes data with { $name }
effect-changes-state = changes local state with { $name }
effect-adds-record = adds a record with { $name }
effect-changes-settings = changes settings with { $name }
effect-changes-memory = changes the agent's memory with { $name }
effect-changes-repository = changes the repository with { $name }
effect-commits = makes a commit with { $name }
effect-discards-work = discards work with { $name }
effect-changes-database = may change a database with { $name }
effect-changes-packages = changes installed packages with { $name }
effect-changes-services = changes processes or services with { $name }
effect-builds = writes build output with { $name }
effect-publishes = publishes with { $name }
effect-sends-message = sends a message with { $name }
effect-changes-remote = changes a remote service with { $name }
effect-deletes-remote = deletes remote data with { $name }
effect-operates-page = acts on a web page with { $name }
effect-operates-device = operates a device with { $name }
effect-starts-work = starts other work with { $name }
effect-schedules = schedules a job with { $name }
effect-runs-code = runs code with { $name }
effect-not-known = uses { $name }, which is not known to be read-only

## Why a call could not be proved read-only.

effect-arguments-missing = was not recorded in full
effect-unparsed = uses shell syntax that zcdiag cannot follow
effect-no-parser = runs a shell command, and no shell parser is installed
effect-too-complex = runs a command too long or too deeply nested to analyse
effect-redacted = runs a command that ZeroClaw partly redacted
effect-flattened = may have been several commands, because the terminal shows them on one line
effect-differs-in-dash = uses bash syntax that plain sh may read as a write or as a second command
effect-url-unseen = fetches a URL that is known only at run time
effect-computed-command = runs a command that is known only at run time
# $name is a program.
effect-computed-argument = gives { $name } an argument that is known only at run time
effect-unknown-option = gives { $name } an option that is not known to be read-only
effect-redefines = redefines the command { $name }
# $name is an environment variable.
effect-sets-variable = sets { $name }, which can change what programs do

## The rules file.

# EFFECT and the four effects are not translated.
rules-teach = A rule can tell zcdiag what this does. Add what follows to { $path }, and replace EFFECT with read-only if it never changes anything, or else with local, external or delegates.
effect-rules-unreadable = Cannot read the rules file { $path }: { $reason }.
effect-rules-invalid = The rules file { $path } is not valid TOML: { $reason }. Write each rule once, on a line of its own, as in: tools."crm__lookup" = "read-only"
effect-rules-bad-key = The rules file { $path } has the key { $key }, which is not a rule. Write tools."NAME", programs."COMMAND", urls."PATTERN" or profiles."FAMILY.ALIAS".runs_tools, with the quotes.
effect-rules-bad-switch = The rules file { $path } must set { $key } to true or false, without quotes.
effect-rules-bad-effect = The rules file { $path } gives { $key } an effect that does not exist. Choose one of: { $choices }.
