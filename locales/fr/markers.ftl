### The markers that ZeroClaw writes. They are matched, so they must stay exactly as it has them.

turn-stream-interrupted = [flux interrompu]
turn-interrupted-by-user = [interrompu par l'utilisateur]
turn-cancelled-client-rpc = [tour annulé via le client]
turn-tool-interrupted-before-result = [interrompu par l'utilisateur avant que cet outil ne produise un résultat]
turn-failed = [échec du tour]
