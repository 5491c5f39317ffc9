### The markers that ZeroClaw writes. They are matched, so they must stay exactly as it has them.

turn-stream-interrupted = [transmisión interrumpida]
turn-interrupted-by-user = [interrumpido por el usuario]
turn-cancelled-client-rpc = [turno cancelado mediante el cliente]
turn-tool-interrupted-before-result = [interrumpido por el usuario antes de que esta herramienta produjera un resultado]
turn-failed = [turno fallido]
