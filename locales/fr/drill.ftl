### Traduction de l'anglais écrite par un modèle (model-written).

drill-error-no-binary = Aucun zeroclaw trouvé dans PATH. Indiquez le binaire avec --zeroclaw PATH.
drill-error-not-a-program = { $path } n'est pas un programme exécutable. Passez à --zeroclaw le chemin du binaire zeroclaw.
drill-error-no-version = `{ $path } --version` n'a donné aucune version de ZeroClaw. Passez à --zeroclaw le binaire lui-même, pas un script de lancement.
drill-error-too-old = { $path } est antérieur à ZeroClaw { $series }, le minimum pour l'exercice. Indiquez un binaire plus récent avec --zeroclaw.
drill-error-agent-does-not-start = ZeroClaw ne peut pas démarrer l'agent `{ $agent }`. Lancez `zcdiag config-check` pour savoir pourquoi.

drill-notice = Exécution de { $path } face à un serveur local, avec une configuration temporaire et des clés factices.

drill-list-own = ZeroClaw { $version }, agent { $agent }, avec vos modèles : { $models }
drill-list-extra = De même, avec { $model } ajouté à fallback_models
drill-cut-before-output = Première requête coupée avant tout texte :
drill-cut-after-output = Première requête coupée après un début de texte :
drill-cut-every-request = Toutes les requêtes coupées :
drill-outcome-answered = échec rattrapé
drill-outcome-failed = le tour a échoué
drill-outcome-void = aucun résultat
drill-label-sent = envoyé
drill-label-predicted = prévu
drill-label-shown = terminal
drill-label-note = note :
drill-request-streaming = { $model }, en streaming
drill-request-plain = { $model }, sans streaming
drill-request-answered = { $request } : réponse reçue
drill-request-cut = { $request } : coupée
drill-request-none = aucune requête

drill-note-stand-ins = Ces profils auraient pu accéder au réseau, donc l'exercice a remplacé chacun par une famille de fournisseurs similaire : { $profiles }.
drill-note-unfaithful = L'exercice n'a pas pu copier tous les réglages qui influent sur vos requêtes, donc votre ZeroClaw peut en envoyer d'autres. `zcdiag config-check` les prévoit d'après votre propre configuration.
drill-note-refused = ZeroClaw a aussi tenté de joindre ces hôtes, et en a été empêché : { $hosts }.
drill-recovers = Dans le terminal, votre configuration rattrape une coupure de flux. Via WebSocket, RPC et ACP, une coupure après un début de texte n'est suivie d'aucune relance.
drill-needs-model = Avec votre configuration, une coupure de flux met fin au tour. Avec un modèle de plus, elle est rattrapée. Ajoutez-en un à fallback_models dans [providers.models.{ $profile }].
drill-never-recovers = Une coupure de flux met fin au tour, même avec un modèle de plus. Lancez `zcdiag config-check`.
drill-as-predicted = Toutes les requêtes étaient conformes à ce que config-check prévoit pour { $version }.
drill-not-as-predicted = Les requêtes diffèrent de ce que config-check prévoit pour { $version }. Fiez-vous à l'exercice, et envoyez sa sortie --json aux mainteneurs de zcdiag.
drill-timed-out = ZeroClaw n'a pas fini son tour et a été arrêté, donc l'exercice se termine ici. Laissez-lui plus de temps avec --timeout.
drill-did-not-run = ZeroClaw n'a pas exécuté son tour, donc l'exercice se termine ici. Sa sortie figure ci-dessus. Vérifiez que --zeroclaw désigne le binaire lui-même, pas un script de lancement.
