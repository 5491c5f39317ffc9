### The markers that ZeroClaw writes. They are matched, so they must stay exactly as it has them.

turn-stream-interrupted = [stream interrupted]
turn-interrupted-by-user = [interrupted by user]
turn-cancelled-client-rpc = [turn cancelled via client]
turn-tool-interrupted-before-result = [interrupted by user before this tool produced a result]
turn-failed = [turn failed]
