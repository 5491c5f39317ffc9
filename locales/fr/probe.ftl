### Traduction de l'anglais écrite par un modèle (model-written).

probe-notice = Envoi d'abord d'une toute petite requête, qui peut coûter quelques tokens. Attente de { $seconds } s au plus par réponse.
probe-notice-full = Envoi à { $profile } d'une requête de la taille d'un vrai tour ({ $size } Ko). Un modèle lent peut mettre des minutes ; --tiny l'évite.
probe-version-assumed = Aucun enregistrement n'indique votre version de ZeroClaw, donc l'évaluation suppose { $version }. Indiquez la vôtre avec --zeroclaw-version.
probe-version-newer = Cette version est plus récente que celles connues de zcdiag, donc elle est évaluée comme { $version }.

probe-status-sound = sain
probe-status-faulty = défaillant[{ $cause }]
probe-status-not-probed = non sondé
probe-share =
    { $count ->
        [one] { $count } requête sur { $total }
       *[other] { $count } requêtes sur { $total }
    }
probe-accepts = ZeroClaw { $version } accepterait cette réponse.
probe-accepts-unawares = ZeroClaw { $version } ne remarquera rien : il la prendrait pour une réponse complète.
probe-rejects = ZeroClaw { $version } traiterait cette requête comme un échec.
probe-label-note = note :
probe-label-help = aide :
probe-label-detail = détail
probe-label-endpoint = endpoint
probe-label-hops = réponse de
probe-label-request = requête
probe-label-first-byte = premier octet
probe-label-silence = silence maximal
probe-label-buffered = mise en tampon
probe-label-usage = usage en tokens
probe-seconds = { $seconds } s
probe-request-tiny = toute petite
probe-request-full = taille d'un vrai tour : { $size } Ko, environ { $tokens } tokens
probe-silence = { $seconds } s (limite de ZeroClaw : { $limit } s)
probe-buffered-yes = probablement : le texte est arrivé d'un bloc, donc le délai de ZeroClaw peut expirer pendant qu'il attend une longue réponse
probe-buffered-no = non
probe-buffered-unknown = trop peu de texte pour le dire
probe-usage-yes = reçu
probe-usage-counted = { $tokens } comptés dans la requête
probe-usage-no = non reçu
probe-usage-never = non reçu, donc ZeroClaw n'enregistre aucun coût
probe-note-uncapped = L'endpoint a refusé le plafond de { $tokens } tokens de la sonde, donc la requête a été relancée sans lui.
probe-note-untested = Une toute petite requête ne teste ni la taille du contexte, ni la prise en charge des outils, ni les limites de taille, ni les délais sur un long prompt.
probe-note-full-priced = Ce modèle est payant. Pour tester aussi ces points, ajoutez --full, qui envoie environ { $tokens } tokens et coûte environ { $price } par requête.
probe-note-full-unpriced = Ce modèle est peut-être payant. Pour tester aussi ces points, ajoutez --full, qui envoie environ { $tokens } tokens par requête. À $1 le million de tokens, cela coûte { $price }.
probe-note-uncounted = Le serveur n'a pas donné de vrai décompte de tokens : impossible de dire s'il a lu toute la requête.
probe-note-tiny-passed = Une toute petite requête au même modèle a réussi juste avant celle-ci.
probe-note-key-variable = Si ZeroClaw tire sa clé d'une variable ZEROCLAW_*, définissez-la ici aussi.
probe-note-proxy = Envoyé via le proxy { $host }.
probe-note-proxy-bypassed = Un proxy est défini, mais il pourrait lire une requête HTTP en clair, donc la sonde s'est connectée directement.
probe-note-setup-token = La clé est un jeton de configuration (setup token). La sonde n'envoie pas le prompt système de ZeroClaw, donc Anthropic peut la refuser tout en servant ZeroClaw.

probe-signal = Le flux s'est terminé par son signal de fin.
probe-stop-reason = Le flux a donné un motif d'arrêt et s'est fermé, sans { $signal }.
probe-probe-cap = Le flux a continué jusqu'au plafond de tokens de la sonde, ce qui n'est pas un défaut.
probe-closed-early = Le flux s'est fermé avant son signal de fin, { $signal }.
probe-closed-early-help = Consultez les journaux du serveur et de tout proxy placé devant lui. Pour voir ce que ZeroClaw fait ensuite, lancez `zcdiag drill`.
probe-no-message-stop = Le flux a donné un motif d'arrêt et s'est fermé, sans message_stop.
probe-no-message-stop-help = Mettez à jour le serveur ou le proxy pour qu'il envoie message_stop. ZeroClaw en a besoin à partir de { $since }.
probe-silent-error = Le flux a signalé une erreur, puis s'est terminé comme s'il était complet.
probe-silent-error-help = Des réponses peuvent être tronquées sans avertissement. Faites en sorte que le serveur ou le proxy ferme le flux après une erreur, sans signal de fin.
probe-error-event = L'endpoint a accepté la requête, puis a envoyé une erreur.
probe-error-event-help = Pour voir si l'erreur est passagère, lancez `zcdiag probe --repeat 5`. Si elle persiste, signalez-la à l'exploitant de l'endpoint.
probe-unreadable = Le flux contient une ligne que ZeroClaw ne peut pas décoder.
probe-unreadable-help = Mettez à jour le serveur ou le proxy. Chaque ligne data doit être un fragment JSON, où ni choices ni delta ne vaut null.
probe-empty = Le flux s'est terminé correctement, mais sans texte.
probe-empty-help = Vérifiez qu'il s'agit d'un modèle de chat, et que son raisonnement laisse de la place à une réponse.
probe-output-limit = Même cette courte réponse a été coupée à une limite de tokens.
probe-output-limit-help = Augmentez max_tokens dans le profil, ou la limite du serveur.
probe-declined = Le filtre du fournisseur a bloqué une requête inoffensive.
probe-declined-help = Vérifiez le filtre de contenu de votre compte ou de votre passerelle.
probe-other-wire = Le profil attend l'API { $expected }, mais l'endpoint répond avec l'API { $spoken }.
probe-other-wire-help =
    { $spoken ->
        [messages] Déplacez le profil dans la famille anthropic.
        [responses] Utilisez un profil custom avec wire_api = "responses".
       *[chat] Utilisez un profil custom sans wire_api.
    }
probe-not-a-stream = La réponse n'est pas un flux d'événements.
probe-not-a-stream-help = Vérifiez que uri désigne l'API et non une page web, et que le serveur et tout proxy autorisent le streaming.
probe-http-error = L'endpoint a répondu HTTP { $status }.
probe-http-error-help = Le défaut vient du fournisseur. Réessayez plus tard, ou ajoutez un repli.
probe-redirect = L'endpoint redirige (HTTP { $status }). La sonde n'a pas suivi la redirection, pour que votre clé ne parte à aucune autre adresse.
probe-redirect-help = Si vous faites confiance à la nouvelle adresse, mettez-la dans l'uri du profil.
probe-no-connection = Aucune connexion n'a pu être établie.
probe-no-connection-help = Vérifiez uri, et que le serveur tourne et est joignable d'ici. Si ZeroClaw tourne dans un conteneur, lancez-y la sonde.
probe-certificate-unchecked-help = ZeroClaw vérifie un certificat d'AC moins strictement que la sonde, et peut accepter celui-ci. Pour sonder cet endpoint, émettez l'AC avec CA:TRUE et keyCertSign, et le certificat du serveur avec serverAuth.
probe-broken = La connexion a été coupée avant la fin de la réponse.
probe-broken-help = Cherchez un plantage dans le journal du serveur, ou un proxy qui coupe les connexions.
probe-timer-help = La coupure est venue après { $seconds } s de silence, ce qui évoque le délai d'un proxy. Augmentez-le : { $settings }.
probe-timed-out = La sonde a attendu { $seconds } s, le délai au bout duquel ZeroClaw abandonnerait.
probe-timed-out-help = Vérifiez la charge du serveur, et si le modèle est encore en cours de chargement.
probe-gave-up = La sonde a abandonné après { $seconds } s. ZeroClaw attendrait encore.
probe-gave-up-help = Vérifiez la charge du serveur, ou attendez plus longtemps avec --timeout.
probe-held-open = Le flux a donné un motif d'arrêt et est resté ouvert, sans { $signal }. S'il ne se ferme pas, ZeroClaw attend jusqu'à sa limite, puis échoue.
probe-held-open-help = Mettez à jour le serveur ou le proxy pour qu'il envoie { $signal }.
probe-too-long = La réponse était bien trop longue pour une si petite requête, donc la sonde a cessé de lire.
probe-too-long-help = Vérifiez que uri désigne une API de modèle, et que le serveur respecte les limites de tokens.
probe-prompt-cut = Le serveur a répondu, mais n'a lu que { $counted } tokens sur environ { $sent }. Le modèle ne voit jamais le reste.
probe-prompt-cut-help = Même un premier tour est trop gros. Relevez la limite du serveur, choisissez un modèle plus grand, ou gardez moins d'outils dans `allowed_tools` du profil de risque.
probe-slow-prompt-help = Le modèle met trop de temps à lire une requête de la taille d'un vrai tour. Gardez moins d'outils dans `allowed_tools` du profil de risque, prenez un modèle ou une machine plus rapide, ou relevez `timeout_secs` dans le profil. `zcdiag config-check` vous dira ensuite si un `timeout_secs` plus élevé est sans effet sur votre version.
probe-tools-dropped = Le serveur a répondu, mais n'a lu que { $counted } tokens sur environ { $sent } : il a omis les outils, que le modèle ne peut donc pas appeler.

probe-agent-does-not-start = ZeroClaw ne peut pas démarrer l'agent `{ $agent }`, donc rien n'a été envoyé.
probe-agent-does-not-start-help = Lancez `zcdiag config-check` pour savoir pourquoi.
probe-does-not-stream = ZeroClaw n'utilise pas le streaming avec ce profil, donc rien n'a été envoyé.
probe-does-not-stream-help = Si l'un de ses replis gère le streaming, ZeroClaw l'utilise à sa place. Pour sonder les replis, ajoutez --every-candidate.
probe-login = Ce profil passe par une connexion à un compte ou un gestionnaire de mots de passe que zcdiag ne peut pas utiliser, donc rien n'a été envoyé.
probe-login-help = Si l'endpoint accepte une clé d'API, fournissez-en une pour cette exécution dans la variable ZEROCLAW_providers__models__<family>__<alias>__api_key.
probe-no-key = Le profil n'a pas de clé. ZeroClaw n'envoie rien sans clé, donc la sonde n'a rien envoyé non plus.
probe-no-key-help = Définissez api_key dans [providers.models.{ $profile }]. Si ZeroClaw la tire d'une variable ZEROCLAW_*, définissez-la ici aussi.
probe-unusable-secret = Rien n'a été envoyé. { $reason }
probe-unusable-secret-help = Dans config.toml, remplacez la valeur de `{ $key }` par la bonne, en clair.
probe-key-has-control-code = L'api_key du profil { $profile } contient un saut de ligne ou un autre caractère de contrôle.
probe-key-not-two-parts = L'api_key du profil { $profile } n'est pas de la forme id.secret.
probe-unusable-setting = zcdiag ne peut pas utiliser la valeur de { $key }, donc rien n'a été envoyé.
probe-unusable-setting-help = Une adresse doit commencer par http:// ou https://, et un certificat doit être un fichier PEM lisible.
