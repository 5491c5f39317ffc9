### Traduction de l'anglais écrite par un modèle (model-written).

config-unreadable = Impossible de lire { $path } : { $reason }.
config-not-utf8 = { $path } n'est pas du texte UTF-8, donc ZeroClaw ne démarrera pas.
config-invalid-toml = { $path } n'est pas du TOML valide, donc ZeroClaw utilise ses valeurs par défaut.
config-schema-invalid = `schema_version` dans { $path } n'est pas un entier strictement positif, donc ZeroClaw utilise ses valeurs par défaut.
config-schema-too-new = { $path } a le schéma { $number }, plus récent que ceux que lit cette version.
config-secret-in-1password = La clé est conservée dans 1Password (op://), et zcdiag n'exécute pas `op`.
config-secret-key-missing = La valeur est chiffrée, et { $path } est absent.
config-secret-key-wrong = { $path } ne déchiffre pas la valeur.

config-error-unusable = { $problem } Lancez `zcdiag config-check`.
config-error-no-agents = { $path } n'a aucun agent activé. Lancez `zcdiag config-check`.
config-version =
    { $origin ->
        [option] Évalué pour ZeroClaw { $version }.
        [records] Évalué pour ZeroClaw { $version }, la version indiquée par les enregistrements de l'installation.
        [schema] Évalué pour ZeroClaw { $version }, d'après le `schema_version` du fichier.
        [older] ZeroClaw { $version } est trop ancien pour être vérifié. Voici ce que donnerait un passage à { $oldest }–{ $newest }.
       *[unknown] Évalué pour ZeroClaw { $oldest }–{ $newest }, car aucun enregistrement ne donne la version. Indiquez-la avec --zeroclaw-version.
    }
config-version-newer = zcdiag ne connaît pas cette version, et suppose qu'elle se comporte comme { $newest }.
config-overrides = Les variables de ce shell ont été appliquées, et celles d'un démon peuvent différer : { $names }
config-agent =
    L'agent `{ $agent }` utilise { $route ->
        [vendor] un seul fournisseur :
        [gateway] une seule passerelle :
        [several] ces modèles, dans cet ordre :
        [local] un modèle local :
        [program] un programme agent :
       *[endpoint] un seul endpoint :
    }
config-route-gives-up =
    { $route ->
        [vendor] Aucun modèle ne peut répondre tant que ce fournisseur est en panne.
        [gateway] Aucun modèle ne peut répondre tant que cette passerelle est en panne, et ses propres relances n'apparaissent pas dans les journaux de ZeroClaw.
        [several] Vous ne pouvez pas savoir à l'avance quel modèle répondra, ni ce que coûtera un tour.
        [local] Aucun modèle ne peut répondre tant que cette machine est occupée ou éteinte. Une relance ne coûte que du temps.
        [program] Les réponses n'arrivent pas en streaming, et ZeroClaw n'enregistre pas les outils que le programme exécute.
       *[endpoint] Aucun modèle ne peut répondre tant que cet endpoint est en panne.
    }
config-agent-stopped = L'agent `{ $agent }` ne démarre pas.
config-streams = interrogé en premier, en streaming
config-more = et { $count } de plus
config-shared-host = Tous les modèles sont sur { $host }, donc une seule panne les arrête tous.
config-sends-nothing = Chaque tour échoue avant l'envoi d'une requête.
config-on = En { $releases } :
config-differs =
    { $case ->
        [stopped] Sur { $releases } : aucun tour ne s'exécute.
        [ends] Sur { $releases } : pas de nouvelle tentative, une coupure met donc fin au tour.
       *[retried] Sur { $releases } : jusqu'à { $requests } requêtes, et { $model } est interrogé ensuite.
    }
config-column-break = Si le flux est coupé
config-column-requests = Requêtes
config-column-twice = Texte doublé
config-column-answer = Qui répond
config-break-before-output = avant toute sortie
config-break-after-output = après une sortie
config-break-after-output-terminal = terminal, canal
config-break-after-output-client = WebSocket, RPC, ACP
config-break-unstreamed = sans streaming
config-yes = oui
config-no = non
config-no-answer = personne
config-worst-cost =
    Au pire : ${ $usd } pour { $count ->
        [one] une requête
       *[other] { $count } requêtes
    } de { $input } tokens en entrée et { $output } en sortie.
config-severity =
    { $severity ->
        [error] erreur
        [warning] avertissement
       *[note] note
    }
config-on-releases = { $message } (en { $releases })
config-why = motif :
config-so = donc :
config-help = aide :
config-help-with-lines =
    { $help }
    { $lines }
config-summary = Erreurs : { $errors }. Avertissements : { $warnings }. Notes : { $notes }.
config-more-findings =
    { $count ->
        [one] { $count } autre cas de `{ $id }` n'est pas affiché. `zcdiag config-check --json` les liste tous.
       *[other] { $count } autres cas de `{ $id }` ne sont pas affichés. `zcdiag config-check --json` les liste tous.
    }
config-fixable = Ajoutez --fix pour corriger { $ids }.
config-see-explain = En savoir plus : zcdiag config-check --explain { $id }
config-type =
    { $type ->
        [text] une chaîne entre guillemets
        [flag] `true` ou `false`, sans guillemets
        [number] un nombre, sans guillemets
        [integer] un entier, sans guillemets
        [bounded] un entier de 0 à { $largest }, sans guillemets
        [choice] l'une des valeurs { $choices }
        [texts] une liste de chaînes, comme `["a"]`
        [list] une liste
        [table] une table
       *[big-count] un entier positif ou nul, sans guillemets
    }

config-fix-heading = Cette modification corrige :
config-fix-price = Une trace en rotation garde sur le disque une semaine de commandes et de sorties d'outils. --yes ne l'active donc qu'avec `--select { $id }`, qui ne corrige rien d'autre. Pour écarter cette correction, ajoutez `--ignore { $id }`.
config-fix-question = L'appliquer ?
config-fix-done = C'est fait. Redémarrez ZeroClaw pour qu'elle prenne effet. L'ancien fichier est conservé sous { $backup }
config-fix-declined = Rien n'a été modifié. Pour l'appliquer sans confirmation, ajoutez --yes.
config-fix-nothing = Rien n'a été modifié, car il n'y a rien que --fix puisse corriger avec certitude.
config-changed-meanwhile = { $path } a changé après sa lecture, donc rien n'a été écrit. Relancez la commande.
config-fallback-model-needs-agent = Plusieurs agents n'ont qu'un modèle. Choisissez l'un d'eux avec --agent.
config-fallback-model-is-primary = `{ $model }` est le modèle principal, que ZeroClaw ignore comme repli. Indiquez-en un autre, ou retirez --fallback-model.

finding-not-utf8 = le fichier n'est pas du texte UTF-8
finding-not-utf8-why = ZeroClaw s'arrête avec "Failed to read config file".
fix-not-utf8 = Enregistrez-le en UTF-8. Dans Windows PowerShell 5, `>` écrit de l'UTF-16.
finding-not-utf8-story = ZeroClaw ne lit que l'UTF-8, avec ou sans marque d'ordre des octets, et avec des fins de ligne LF ou CRLF. Un fichier en UTF-16, ou avec une seule lettre accentuée dans un ancien encodage, bloque toutes les commandes. Enregistrez-le en UTF-8.

finding-invalid-toml =
    { $case ->
        [inside] le fichier est du { $format } qui contient une configuration
        [format] le fichier est du { $format }, pas du TOML
       *[syntax] le fichier n'est pas du TOML valide
    }
finding-invalid-toml-why = ZeroClaw ignore tout le fichier et utilise ses valeurs par défaut, qui n'ont aucun agent.
fix-invalid-toml =
    { $case ->
        [inside] Enregistrez la configuration seule, sans le { $format } qui l'entoure, et vérifiez ce fichier.
        [format] ZeroClaw ne lit que le TOML. Vérifiez son config.toml.
       *[syntax] Cherchez un guillemet ou un crochet manquant, une barre oblique inverse isolée entre guillemets doubles, ou une clé ou une table en double.
    }
finding-invalid-toml-story = À la moindre erreur de syntaxe, ZeroClaw charge ses valeurs par défaut à la place de tout le fichier. L'erreur est à la ligne indiquée ou peu avant. La ligne n'est pas citée, car elle peut contenir un secret.

finding-unsupported-schema = `schema_version` n'est pas un nombre de 1 à { $newest }
finding-unsupported-schema-why =
    { $case ->
        [future] zcdiag ne connaît pas ce schéma, donc il ne peut pas vérifier le fichier.
       *[refused] Cette version ignore tout le fichier et utilise ses valeurs par défaut.
    }
fix-unsupported-schema = Si un ZeroClaw plus récent a écrit le fichier, mettez zcdiag à jour ou indiquez cette version avec --zeroclaw-version. Sinon, écrivez `schema_version = 3`.
finding-unsupported-schema-story = ZeroClaw { $series } lit les schémas 1 à 3, et { $since } lit aussi le 4. Avec toute autre valeur, ou un nombre entre guillemets, il charge ses valeurs par défaut. Cela arrive surtout après un retour à une version antérieure.

finding-missing-schema-version = le fichier est écrit pour le schéma 3, mais il est lu selon le schéma { $number }
finding-missing-schema-version-why = ZeroClaw le migre comme un ancien fichier. Cela vide chaque profil, donc aucun agent ne trouve son modèle.
fix-missing-schema-version = Mettez ceci tout en haut, avant toutes les tables :
finding-missing-schema-version-story = Un fichier sans `schema_version` relève du schéma 1. ZeroClaw le migre alors, et prend une table comme `[providers.models.openai.main]` pour un réglage inconnu d'un profil nommé `openai`. Écrivez `schema_version = 3` à la première ligne. Sous l'en-tête d'une table, la clé appartiendrait à cette table.

finding-old-schema = le fichier a l'ancien schéma { $number }
finding-old-schema-why =
    { $case ->
        [read-only] ZeroClaw charge encore le fichier, mais `zeroclaw config set` refuse de le modifier tant que vous n'avez pas lancé `zeroclaw config migrate`.
       *[unchecked] ZeroClaw le migre en mémoire à chaque démarrage. zcdiag ne cherche pas les clés inconnues dans un tel fichier, et --fix ne le modifie pas.
    }
fix-old-schema = Réécrivez le fichier, puis vérifiez-le de nouveau :
finding-old-schema-story = ZeroClaw convertit un ancien fichier en mémoire à chaque démarrage, et `zeroclaw config migrate` le réécrit. Depuis le schéma 1 ou 2, la conversion écarte `fallback_providers`, `model_fallbacks` et `cost.prices`, donc l'agent n'a plus qu'un modèle et aucun tarif. Si le fichier n'a pas de `[agents]`, l'agent reçoit la première famille de fournisseurs dans l'ordre alphabétique, qui n'est peut-être pas votre ancien choix par défaut. Relisez donc le fichier après l'avoir migré.

finding-bad-override = cette variable ne désigne aucun réglage, ou sa valeur n'a pas le bon type
finding-bad-override-why = ZeroClaw ne démarrera pas tant qu'elle est définie.
fix-bad-override = Supprimez-la ou corrigez-la. Son nom est `ZEROCLAW_` suivi du chemin de la clé, avec `__` pour chaque point.
finding-bad-override-story = Toute variable nommée `ZEROCLAW_` suivi de minuscules remplace la valeur d'une clé. Un chemin inconnu, une valeur incorrecte ou `schema_version` bloque le chargement. zcdiag ne voit que les variables de ce shell, et un service peut en avoir d'autres.

finding-undecryptable-secret = une valeur chiffrée est illisible
finding-undecryptable-secret-why = { $reason } ZeroClaw ne démarrera que s'il peut déchiffrer toutes les valeurs.
fix-undecryptable-secret = Restaurez le `.secret_key` qui va avec ce fichier, ou remplacez la valeur par son texte en clair.
finding-undecryptable-secret-story = Les valeurs qui commencent par `enc2:` ou `enc:` sont chiffrées avec `.secret_key`, placé à côté de config.toml. Une configuration copiée sur une autre machine a aussi besoin de ce fichier. Sans lui, il faut ressaisir chaque secret.

finding-wrong-type = `{ $name }` doit être { $expected }
finding-wrong-type-why =
    { $scope ->
        [key] ZeroClaw utilise la valeur par défaut.
        [profile] ZeroClaw écarte `{ $lost }` en entier.
       *[section] ZeroClaw remet tout `{ $lost }` à ses valeurs par défaut.
    }
fix-wrong-type =
    { $case ->
        [messages] Pour l'API Messages, retirez cette clé et placez le profil sous `providers.models.anthropic`.
       *[other] Corrigez la valeur.
    }
finding-wrong-type-story = Une seule valeur du mauvais type fait écarter à ZeroClaw plus que cette clé. Dans un profil de modèle, il écarte le profil. Ailleurs, il réinitialise toute la section de premier niveau, donc une erreur dans un agent supprime tous les agents. Un nombre négatif ou un choix inconnu compte comme un mauvais type.

finding-missing-alias = `{ $table }` contient des réglages, mais n'a pas d'alias
finding-missing-alias-why = ZeroClaw prend chaque clé pour le nom d'une table, et l'écarte.
fix-missing-alias = Ajoutez à l'en-tête un nom de votre choix :
finding-missing-alias-story = Chaque profil, agent et tâche cron a un nom, qui est la dernière partie de l'en-tête. Écrivez `[providers.models.openai.main]`, et désignez-le par `openai.main`.

finding-duplicate-key = `{ $name }` est l'ancien nom de `{ $meant }`, et les deux sont définis
finding-duplicate-key-why = ZeroClaw écarte `{ $lost }` en entier.
fix-duplicate-key = Retirez `{ $name }`.
finding-duplicate-key-story = ZeroClaw lit encore certains anciens noms, comme `runtime_trace_mode` pour `log_persistence`. Si les deux sont dans une même table, il la rejette et utilise ses valeurs par défaut. Ne gardez que le nouveau nom.

finding-unknown-key =
    { $listed ->
        [no] `{ $name }` n'est pas une clé que zcdiag connaît ici
       *[yes] ZeroClaw n'a pas de clé `{ $name }` ici
    }
finding-unknown-key-why =
    { $listed ->
        [no] zcdiag n'a pas la liste des clés de cette version. Si elle n'en fait pas partie, ZeroClaw l'ignore.
       *[yes] Elle est ignorée, et n'a aucun effet.
    }
fix-unknown-key =
    { $case ->
        [near] Vouliez-vous dire `{ $meant }` ?
        [quote] Mettez entre guillemets un id de modèle qui contient un point :
       *[other] Retirez-la, ou cherchez le bon nom dans la sortie de `zeroclaw config list`.
    }
finding-unknown-key-story = Dans une table, ZeroClaw ignore sans prévenir toute clé qu'il ne connaît pas. Si vous écrivez par exemple `fallback_model` au lieu de `fallback_models`, vous n'avez pas de repli et ne recevez aucun avertissement. Pour une version dont zcdiag ne connaît pas les clés, ce n'est qu'une note.

finding-misplaced-key = `{ $name }` est dans la mauvaise table
finding-misplaced-key-why = Ici, ZeroClaw l'ignore.
fix-misplaced-key =
    { $case ->
        [header] Écrivez plutôt la table `{ $table }`.
        [top] Écrivez plutôt `{ $meant }` en haut du fichier, avant toutes les tables.
       *[table] Écrivez plutôt `{ $meant }` sous `{ $table }`.
    }{ $link ->
        [none] {""}
       *[other] {" "}L'agent doit nommer ce profil dans `{ $link }`.
    }
finding-misplaced-key-story = `fallback`, `fallback_models` et `timeout_secs` vont dans un profil. `provider_retries` va dans `[reliability]` et vaut pour tous les profils. Partout ailleurs, ces clés sont écartées sans avertissement. Une clé appartient à l'en-tête le plus proche au-dessus d'elle.

finding-retired-key = la clé `{ $name }` n'est plus lue
finding-retired-key-why = Elle vient d'une version antérieure, et celle-ci l'ignore.
fix-retired-key =
    { $case ->
        [gone] Retirez-la.
       *[replaced] Utilisez `{ $meant }`.
    }
finding-retired-key-story = Le schéma 3 a déplacé les clés d'API, les modèles et les replis dans les profils. Les anciennes clés ne déclenchent aucun avertissement, et la migration ne convertit ni `fallback_providers` ni `model_fallbacks`. Réécrivez-les en `fallback` et `fallback_models` dans le profil principal.

finding-newer-key = `{ $name }` demande un ZeroClaw plus récent
finding-newer-key-why = Cette version l'ignore.
fix-newer-key = Mettez ZeroClaw à jour, ou retirez la clé.
finding-newer-key-story = La clé est valide, mais elle est apparue après la version pour laquelle le fichier est évalué. Si vous avez fait la mise à jour sans encore lancer de tour, les enregistrements donnent toujours l'ancienne version. Indiquez alors la nouvelle avec --zeroclaw-version.

finding-no-agent = aucun agent n'est activé
finding-no-agent-why = Il n'y a aucun tour à vérifier.
fix-no-agent = Lancez `zeroclaw quickstart`, ou ajoutez une table `[agents.<alias>]`.
finding-no-agent-story = ZeroClaw n'a pas d'agent par défaut. Chaque table `[agents.<alias>]` désigne un `model_provider` et un `risk_profile`. Pour vérifier un agent désactivé, indiquez-le avec --agent.

finding-dangling-provider =
    { $case ->
        [unset] `model_provider` n'est pas défini
       *[named] le profil `{ $ref }` n'existe pas
    }
finding-dangling-provider-why = L'agent ne démarre pas sans profil.
fix-dangling-provider = Désignez un profil par `<family>.<alias>`. Le fichier contient : { $known }
finding-dangling-provider-story = `model_provider = "custom.local"` exige une table `[providers.models.custom.local]`. Les deux parties sont obligatoires, écrites à l'identique. Une entrée `[[model_routes]]` dont le fournisseur ne peut pas être construit bloque tous les agents, même si son hint ne sert jamais.

finding-missing-risk-profile =
    { $case ->
        [unset] l'agent `{ $agent }` n'a pas de `risk_profile`
       *[named] le profil de risque `{ $name }` n'existe pas
    }
finding-missing-risk-profile-why = L'agent ne démarre pas sans profil de risque.
fix-missing-risk-profile = Donnez à `risk_profile` le nom d'une table comme celle-ci, qui peut être vide :
finding-missing-risk-profile-story = Un profil de risque dit ce que les outils d'un agent ont le droit de faire, et chaque agent doit en désigner un qui existe. Un `[risk_profiles.default]` vide donne les valeurs par défaut de ZeroClaw, en mode supervisé.

finding-missing-model = `{ $ref }` n'a pas de `model`
finding-missing-model-why = Un agent qui utilise ce profil ne démarre que si vous passez à `zeroclaw agent` l'option --model.
fix-missing-model = Ajoutez `model` au profil.
finding-missing-model-story = Aucun fournisseur n'a de modèle par défaut. Le profil que désigne un agent doit avoir un `model`, écrit comme le fournisseur l'écrit.

finding-fallback-without-key = le repli `{ $ref }` n'a pas d'`api_key`
finding-fallback-without-key-why = Cela bloque tout l'agent, même quand son profil principal fonctionne.
fix-fallback-without-key = Donnez au profil sa propre `api_key`, ou retirez-le de `fallback`.
finding-fallback-without-key-story = ZeroClaw construit tous les replis au démarrage, et abandonne si l'un d'eux n'a pas d'identifiant. Un repli n'hérite rien du profil principal, et les variables comme `OPENAI_API_KEY` ne sont pas lues. Si votre service fournit la clé dans une variable `ZEROCLAW_`, définissez-la ici aussi.

finding-unbuildable-profile =
    { $case ->
        [unknown-kind] `{ $detail }` n'est pas un type de fournisseur
        [refuses-key] `{ $ref }` n'accepte pas `{ $name }`
        [foreign-key] la clé de `{ $ref }` ressemble à une clé { $detail }
       *[lacks-key] `{ $ref }` exige `{ $name }`
    }
finding-unbuildable-profile-why = ZeroClaw ne peut pas construire ce fournisseur, donc aucun agent qui l'utilise ne démarre.
fix-unbuildable-profile =
    { $case ->
        [unknown-kind] Utilisez le nom d'une famille ou `openai-compatible`, ou retirez `kind`.
        [refuses-key] Retirez `{ $name }`.
        [foreign-key] Utilisez une clé de cette famille, ou déplacez le profil dans `{ $detail }`.
       *[lacks-key] Ajoutez `{ $name }` au profil.
    }
finding-unbuildable-profile-story = ZeroClaw construit au démarrage le profil principal, tous les replis et toutes les routes, et un seul échec bloque l'agent. `custom` exige une `uri`, et `azure` une `resource` et un `deployment`. Sans `uri`, une clé qui porte le préfixe d'un autre fournisseur est refusée.

finding-strict-tools-mixed = l'analyse stricte des outils fait échouer chaque tour de `{ $agent }`
finding-strict-tools-mixed-why = `{ $ref }` n'a pas d'appels d'outils natifs alors qu'un autre modèle de l'agent en a, donc aucune requête n'est envoyée.
fix-strict-tools-mixed = Mettez `native_tools = true` dans tous les profils que l'agent utilise, ou mettez `strict_tool_parsing = false`.
finding-strict-tools-mixed-story = À partir de { $since }, les outils ne sont envoyés en natif que si tous les candidats les acceptent. Avec `strict_tool_parsing`, une liste mixte est refusée à chaque tour. `custom` et `groq` n'ont d'outils natifs qu'avec `native_tools = true`.

finding-single-candidate = `{ $ref }` n'a pas de repli
finding-single-candidate-why =
    { $case ->
        [stranded] Un flux coupé met fin au tour. ZeroClaw journalise une relance et n'en envoie aucune.
       *[retried] Aucun autre modèle ne peut répondre quand celui-ci continue d'échouer.
    }
fix-single-candidate =
    { $case ->
        [stranded] Passez à { $since } ou plus récent, ou copiez le profil sous le nom `{ $twin }` et ajoutez ceci à l'original :
       *[retried] Si vous acceptez qu'un autre modèle réponde, ajoutez-le au profil :
    }
finding-single-candidate-story =
    Un candidat est un modèle que ZeroClaw peut interroger : le `model` du profil, ses `fallback_models`, et les modèles des profils de son `fallback`. Quand un flux est coupé avant toute sortie, ZeroClaw interroge de nouveau les candidats, sans streaming. { $until } saute celui dont le flux a été coupé, même si c'est le seul. Le tour finit alors par "failed after 0 failure event(s)", quelle que soit la valeur de `provider_retries`. { $earlier }, ainsi que { $since } et les suivantes, relancent bien un candidat unique.
    En { $until }, un second alias avec le même endpoint et le même modèle compte comme un autre candidat. Cela rétablit la relance sans changer qui répond, et `zcdiag config-check --fix` l'écrit. Si vous changez plus tard la clé ou le modèle, modifiez les deux copies. Pour qu'un autre modèle réponde, ajoutez `--fallback-model MODEL`.
    Aucun réglage ne rattrape un tour via WebSocket, RPC ou ACP une fois qu'une sortie a atteint le client.

finding-retries-unused = `provider_retries = { $retries }` n'aide pas `{ $ref }`
finding-retries-unused-why = Après une coupure de flux, cette version ne relance que sur d'autres modèles, et ce profil n'en a aucun.
fix-retries-unused = Ajoutez un modèle à `fallback_models`. Les relances iront alors à ce modèle.
finding-retries-unused-story = `provider_retries` compte des requêtes sans streaming, et un flux n'est jamais rouvert. En { $until }, le candidat dont le flux a été coupé ne reçoit aucune de ces requêtes, donc un nombre plus élevé n'aide que les autres candidats, et les tours toujours sans streaming, comme avec `-m`.

finding-api-keys-unused = les clés de `reliability.api_keys` ne sont jamais utilisées
finding-api-keys-unused-why = Après une limite de débit, ZeroClaw choisit l'une de ces clés, et ne l'envoie jamais.
fix-api-keys-unused = Donnez à chaque clé de réserve son propre profil, et listez ces profils dans `fallback`.
finding-api-keys-unused-story = La liste ressemble à une réserve de clés, et le journal parle de leur rotation, mais chaque requête porte l'`api_key` du profil lui-même. La liste n'ajoute pas non plus de candidat. Un second profil avec l'autre clé fait les deux.

finding-fallback-dangling =
    { $case ->
        [ambiguous] le repli `{ $ref }` pourrait être un profil de plusieurs familles
       *[other] le repli `{ $ref }` ne désigne aucun profil
    }
finding-fallback-dangling-why = ZeroClaw l'ignore.
fix-fallback-dangling = Si c'est un id de modèle, déplacez-le dans `fallback_models`. `fallback` attend des noms de profils, et le fichier contient : { $known }
finding-fallback-dangling-story = `fallback` liste d'autres profils, sous la forme `<family>.<alias>`. L'alias suffit si une seule famille le possède. `fallback_models` liste d'autres modèles du même endpoint. Une entrée qui ne mène à rien est ignorée.

finding-fallback-cycle = `fallback` reboucle sur { $refs }
finding-fallback-cycle-why = ZeroClaw ignore un repli qui ramène à un profil précédent, donc cela n'ajoute aucune relance.
fix-fallback-cycle = Retirez l'entrée. Pour relancer le même modèle, copiez son profil sous un autre alias, et listez la copie dans `fallback`.
finding-fallback-cycle-story = ZeroClaw parcourt `fallback` en profondeur, et ignore toute référence au profil lui-même ou à un profil qui y a mené. Une boucle est sans danger, mais malgré les apparences, elle n'est pas reparcourue.

finding-fallback-too-deep = `fallback` n'atteint jamais { $refs }
finding-fallback-too-deep-why = ZeroClaw suit les replis sur { $depth } niveaux.
fix-fallback-too-deep = Listez-les dans le `fallback` du profil principal, dont la longueur est libre.
finding-fallback-too-deep-story = Une chaîne où chaque profil désigne le suivant s'arrête à trois étapes du profil principal. Une seule liste à plat dans le profil principal donne le même ordre et n'a pas de limite.

finding-fallback-repeats-primary =
    { $case ->
        [blank] `fallback_models` a une entrée vide
       *[repeat] `fallback_models` répète le modèle principal, `{ $model }`
    }
finding-fallback-repeats-primary-why = ZeroClaw ignore cette entrée.
fix-fallback-repeats-primary = Indiquez un autre modèle. Pour relancer le même, copiez le profil sous un autre alias, et listez la copie dans `fallback`.
finding-fallback-repeats-primary-story = Une entrée de `fallback_models` vide, ou égale au `model` du profil, n'ajoute aucun candidat. Un second alias avec le même endpoint et le même modèle, listé dans `fallback`, en ajoute un.

finding-fallback-without-model = le repli `{ $ref }` n'a pas de `model`
finding-fallback-without-model-why = ZeroClaw lui demande le modèle du profil principal, `{ $model }`, et ignore ses `fallback_models`.
fix-fallback-without-model = Ajoutez `model` au profil.
finding-fallback-without-model-story = À un repli sans `model`, ZeroClaw demande le modèle du profil principal. Un autre fournisseur a peu de chances de connaître cet id, et vous ne l'apprendriez que pendant une panne.

finding-primary-cannot-stream =
    { $case ->
        [alone] `{ $ref }` ne gère pas le streaming
       *[replaced] `{ $ref }` ne gère pas le streaming, donc `{ $other }` répond à sa place
    }
finding-primary-cannot-stream-why =
    { $case ->
        [alone] Chaque réponse apparaît d'un bloc, et doit se terminer dans le délai imparti.
       *[replaced] Chaque tour en streaming va à `{ $model }`, même quand le profil principal fonctionne.
    }
fix-primary-cannot-stream =
    { $remedy ->
        [wire] Si l'endpoint a l'API Responses, mettez ceci. Pour chat completions, utilisez la famille `custom`.
        [fallback] Utilisez un profil principal qui gère le streaming, ou seulement des replis qui ne le gèrent pas.
       *[none] Pour le streaming, accédez au modèle par une famille qui le gère, comme `custom`.
    }
finding-primary-cannot-stream-story =
    ZeroClaw ouvre le flux auprès du premier candidat qui gère le streaming. Si le profil principal ne le gère pas, un repli traite chaque tour dans le terminal et via WebSocket, RPC ou ACP, et le profil principal n'est interrogé qu'après l'échec de ce repli.
    `openai` ne gère le streaming qu'avec `wire_api = "responses"`. `azure`, `gemini`, `bedrock`, `copilot`, `telnyx`, `ovh`, `hailo_ollama` et les programmes agents ne le gèrent jamais, pas plus qu'un profil de chat avec `thinking_passthrough`.

finding-native-tools-lost = le repli `{ $ref }` désactive aussi les outils natifs du profil principal
finding-native-tools-lost-why = À moins que tous les replis gèrent les appels d'outils natifs, ZeroClaw se contente de décrire les outils dans le prompt, pour tous les modèles.
fix-native-tools-lost = S'il les gère, mettez-y `native_tools = true`. Sinon, choisissez un autre repli.
finding-native-tools-lost-story = À partir de { $since }, une même requête doit convenir à tous les candidats. Ajouter un repli sans outils natifs change donc la façon dont le profil principal reçoit ses outils, à chaque tour. `custom` et `groq` n'en ont qu'avec `native_tools = true`.

finding-too-many-requests =
    { $case ->
        [candidates] les replis donnent plus de { $limit } candidats
       *[requests] un seul appel en échec peut envoyer { $total } requêtes
    }
finding-too-many-requests-why = En cas de panne, le tour durerait des heures. zcdiag ne liste que les { $limit } premiers.
fix-too-many-requests = Réduisez `provider_retries`, et gardez des listes `fallback` courtes et à plat.
finding-too-many-requests-story = ZeroClaw ne plafonne pas `provider_retries`, et ajoute un profil autant de fois qu'il y a de chemins qui y mènent. Chaque candidat reçoit toutes les relances, séparées par des attentes allant jusqu'à 10 s.

finding-missing-api-key =
    { $case ->
        [malformed] la clé de `{ $ref }` n'est pas de la forme `id.secret`
       *[absent] `{ $ref }` n'a pas d'`api_key`
    }
finding-missing-api-key-why = Chaque appel à ce profil échoue, sauf si l'environnement d'un service fournit une clé.
fix-missing-api-key = Définissez `api_key` dans le profil. Si le serveur n'en demande pas, n'importe quel texte convient.
finding-missing-api-key-story = Les clients Messages, Responses et OpenAI n'envoient rien sans clé, même à un serveur local. Les variables comme `OPENAI_API_KEY` ne sont pas lues. Pour garder la clé hors du fichier, définissez `ZEROCLAW_providers__models__<family>__<alias>__api_key`.

finding-invalid-uri = l'`uri` de `{ $ref }` n'est pas une adresse HTTP
finding-invalid-uri-why = Chaque appel à ce profil échoue avant l'envoi d'une requête.
fix-invalid-uri = Faites-la commencer par `http://` ou `https://`.
finding-invalid-uri-story = ZeroClaw démarre avec une `uri` comme `localhost:8080/v1`, puis échoue à chaque appel. Le schéma de l'URL est obligatoire.

finding-messages-on-custom = `{ $ref }` envoie des requêtes de chat à ce qui semble être un endpoint Messages
finding-messages-on-custom-why = Cette famille ne parle pas l'API Messages d'Anthropic. Les requêtes vont à { $url }
fix-messages-on-custom = Déplacez le profil dans `anthropic`, et retirez `/v1` de son `uri` :
finding-messages-on-custom-story = C'est la famille qui décide du protocole, pas l'adresse. `custom` parle chat completions ou Responses. Pour tout serveur doté de l'API Messages, utilisez la famille `anthropic` et définissez `uri`.

finding-uri-doubled = l'`uri` de `{ $ref }` finit par une partie que ZeroClaw ajoute déjà
finding-uri-doubled-why = Les requêtes vont à { $url }
fix-uri-doubled = Retirez cette partie à la fin de l'`uri`.
finding-uri-doubled-story = `anthropic` ajoute toujours `/v1/messages`, donc son `uri` doit s'arrêter avant `/v1`. Les autres familles ajoutent `/chat/completions` ou `/responses`, et jamais `/v1`. Un chemin doublé aboutit en général à une erreur 404.

finding-setting-ignored = `{ $kind }` ignore ce réglage `{ $name }`
finding-setting-ignored-why = Les requêtes vont toujours à { $url }
fix-setting-ignored = Retirez-le, ou utilisez la famille `custom`, qui en tient compte.
finding-setting-ignored-story = `openrouter`, `groq`, `azure`, `gemini`, `bedrock`, `copilot`, `telnyx` et `ovh` ignorent `uri`, donc un proxy indiqué là est contourné. Seuls `custom`, `openai`, `llamacpp`, `xai` et `opencode` tiennent compte de `wire_api`. Si `kind` est défini, `wire_api` est lu dans le profil de même alias de cette famille.

finding-idle-limit-fixed = `timeout_secs = { $timeout }` ne permet pas à un flux de `{ $ref }` de rester muet plus longtemps
finding-idle-limit-fixed-why = Un flux muet pendant { $limit } s est quand même abandonné.
fix-idle-limit-fixed =
    { $case ->
        [upgrade] Passez à { $since } ou plus récent, où `timeout_secs` relève cette limite. D'ici là, utilisez `zeroclaw agent -m`, qui est sans streaming.
       *[never] Aucun réglage ne relève cette limite. Faites envoyer des keep-alives par le serveur, ou utilisez `zeroclaw agent -m`, qui est sans streaming.
    }
finding-idle-limit-fixed-story =
    ZeroClaw abandonne un flux qui reste muet, comme lorsqu'un modèle lent lit un long prompt. Pour chat et Responses, la limite est de 300 s. À partir de { $since }, un `timeout_secs` plus élevé l'augmente, sauf sur OpenRouter et Codex. Pour Anthropic, elle est de 90 s dans toutes les versions.
    Là où la limite est fixe, raccourcissez le prompt, faites envoyer des keep-alives par le serveur ou le proxy, ou utilisez `zeroclaw agent -m`. Ce mode est sans streaming, donc seul `timeout_secs` le limite.

finding-stream-time-limit = `{ $ref }` coupe toute réponse qui prend plus de { $timeout } s
finding-stream-time-limit-why = Dans cette version, `timeout_secs` limite tout le flux OpenRouter, même pendant que du texte arrive.
fix-stream-time-limit = Augmentez-le dans le profil :
finding-stream-time-limit-story = Jusqu'à { $until }, un flux OpenRouter a une limite totale de `timeout_secs`, 120 s par défaut. Une longue réponse est coupée après le début de la sortie, ce qui ressemble à une connexion perdue. À partir de { $since }, seul le silence y met fin.

finding-cron-reruns-tools = si l'une de ces tâches cron échoue, elle recommence et répète ses appels d'outils : { $jobs }
finding-cron-reruns-tools-why = Si un flux est coupé après qu'un outil a envoyé ou payé quelque chose, cet envoi ou ce paiement peut avoir lieu { $runs } fois.
fix-cron-reruns-tools = Sauf si toutes les tâches peuvent être répétées sans risque, mettez ceci sous `[reliability]` :
finding-cron-reruns-tools-story = Quand une tâche d'agent échoue, le planificateur la relance depuis son prompt, deux fois par défaut, sans mémoire des outils déjà exécutés. Mettez `scheduler_retries = 0` sous `[reliability]`, ou faites en sorte que chaque tâche puisse être répétée sans risque. Le réglage vaut pour toutes les tâches, y compris celles créées avec `zeroclaw cron`.

finding-unpriced-model = `{ $model }` n'a pas de tarifs
finding-unpriced-model-why = Ses appels sont enregistrés à $0, donc les relances semblent gratuites et aucun budget ne les arrête.
fix-unpriced-model = Ajoutez son prix par million de tokens :
finding-unpriced-model-story = ZeroClaw calcule le prix d'un appel d'après `[cost.rates.providers.models.<family>."<model>"]`, avec `input_per_mtok` et `output_per_mtok` en dollars américains. La table est indexée par famille, pas par alias. Sans tarif, l'appel compte pour $0, et les plafonds quotidien et mensuel ne s'appliquent jamais. Un flux coupé qui ne déclare aucun token n'est pas enregistré du tout, même si le fournisseur peut le facturer.

finding-trace-off = la trace est désactivée
finding-trace-off-why = Le prochain échec ne laissera aucun enregistrement de sa cause, ni des outils exécutés.
fix-trace-off =
    { $name ->
        [old] Remplacez la ligne `runtime_trace_mode` par :
       *[new] Sous `[observability]`, mettez :
    }
finding-trace-off-story = Seule la trace enregistre pourquoi un appel a échoué. En { $until }, elle était désactivée par défaut, et elle le reste après une mise à jour. Mettez `log_persistence = "rotating"` sous `[observability]`, à la place de tout `runtime_trace_mode`. La trace contient des commandes et leur sortie, donc gardez-la privée.

finding-trace-window = la trace ne garde que ses { $rows } dernières lignes
finding-trace-window-why = Dans un long tour, les premières lignes sont écrasées, et plus rien ne montre alors quels outils ont été exécutés.
fix-trace-window =
    { $name ->
        [old] Remplacez la ligne `runtime_trace_mode` par :
       *[new] Sous `[observability]`, mettez :
    }
finding-trace-window-story =
    La trace par défaut est une fenêtre glissante de 200 lignes, soit une quinzaine de cycles d'outils. Mettez `log_persistence = "rotating"` sous `[observability]`, à la place de tout `runtime_trace_mode`. Les lignes s'ajoutent alors à un fichier par jour, et sept fichiers sont conservés.
    N'agrandissez pas la fenêtre. Elle est réécrite après chaque ligne, donc plus elle est grande, plus elle perd de ses dernières lignes à l'arrêt de ZeroClaw.

finding-terminal-log-level = le terminal interactif et ACP n'enregistrent que les avertissements et les erreurs
finding-terminal-log-level-why = Un outil qui a réussi ne laisse aucune ligne, donc rien ne peut prouver qu'un renvoi est sans risque.
fix-terminal-log-level = Aucune clé de configuration ne change cela. Lancez ZeroClaw de l'une de ces façons :
finding-terminal-log-level-story = `zeroclaw agent` sans `-m`, et `zeroclaw acp`, n'enregistrent que les avertissements et les erreurs. Les requêtes, les appels d'outils et les réponses sont journalisés au niveau inférieur INFO, et sont donc omis. Lancez ZeroClaw sous `zcdiag run`, qui enregistre ces lignes, ainsi que chaque prompt et la façon dont son tour a fini. `zeroclaw --log-level info` enregistre les lignes, mais ni les prompts ni les fins de tour.

finding-missing-key = `{ $name }` manque, et cette table en a besoin
finding-missing-key-why = ZeroClaw écarte tout `{ $lost }`.
fix-missing-key = Ajoutez `{ $name }`. Ce doit être { $expected }.
finding-missing-key-story = Certaines tables ont une clé obligatoire, comme `agent` dans un délégué ou `expr` dans une planification cron. Si elle manque, ZeroClaw écarte le profil de modèle ou réinitialise toute la section de premier niveau. Une erreur dans un agent supprime donc tous les agents, et une erreur dans une tâche cron supprime toutes les tâches.

finding-refused-key = `{ $name }` n'est pas admis dans cette table
finding-refused-key-why = ZeroClaw écarte tout `{ $lost }`.
fix-refused-key = Corrigez ou supprimez cette clé. La table n'admet que { $known }.
finding-refused-key-story = La plupart des tables ignorent une clé que ZeroClaw ne connaît pas. Pas un délégué : toute clé autre que `agent` et `mode` réinitialise tout `[agents]`.

finding-old-cron-table = `[cron]` contient les réglages d'un ancien schéma
finding-old-cron-table-why = `[cron]` ne contient plus que des tâches. ZeroClaw ignore ces réglages et écarte toutes ses tâches.
fix-old-cron-table = Déplacez `enabled`, `catch_up_on_startup` et `max_run_history` sous `[scheduler]`. Écrivez chaque tâche sous la forme `[cron.<alias>]`.
finding-old-cron-table-story = Le schéma 2 plaçait sous `[cron]` les réglages du planificateur et une liste `jobs`. Dans le schéma 3, les réglages sont sous `[scheduler]`, et chaque tâche est une table qu'un agent cite dans `cron_jobs`. Un ancien `enabled = false` n'arrête plus rien.

finding-dangling-reference = `{ $name }` nomme `{ $ref }`, qui n'est pas configuré
finding-dangling-reference-why = ZeroClaw ne fait que journaliser l'erreur, et démarre l'agent sans cet élément.
fix-dangling-reference =
    { $case ->
        [terminal] Retirez-le. Le terminal n'est pas un canal, et fonctionne sans entrée.
        [incomplete] Le canal est écarté car il lui manque { $lacking }. Ajoutez ce qui manque.
       *[absent] Nommez une table de `[{ $table }]`, sans le `{ $table }.` initial. Le fichier contient : { $known }
    }
finding-dangling-reference-story = Un agent nomme ses canaux, son profil d'exécution, ses délégués, ses tâches cron, ses lots et ses modèles auxiliaires. Un nom sans table ne l'arrête pas : un bot peut donc tourner sans jamais répondre. Pour `[channels.slack.team]`, écrivez `channels = ["slack.team"]`.

finding-unexpanded-variable = `{ $name }` contient une variable que ZeroClaw ne remplace pas
finding-unexpanded-variable-why = Le texte est envoyé tel quel, sauf si quelque chose le remplace avant le démarrage de ZeroClaw.
fix-unexpanded-variable =
    { $case ->
        [header] Écrivez la valeur elle-même.
       *[other] Écrivez la valeur elle-même, ou supprimez la clé et définissez `{ $variable }` dans l'environnement de ZeroClaw.
    }
finding-unexpanded-variable-story = ZeroClaw ne remplace ni `$NAME` ni aucun autre marqueur dans un profil ou dans les identifiants d'un canal. Une telle clé est envoyée littéralement, et le fournisseur la refuse. Pour garder une valeur hors du fichier, définissez `ZEROCLAW_` suivi du chemin de la clé, avec `__` pour chaque point. Si le fichier est un gabarit, vérifiez celui qui en est tiré.

finding-vision-lost = le repli `{ $ref }` désactive les images pour le principal aussi
finding-vision-lost-why = À moins que tous les replis acceptent les images, un message qui en contient une échoue, même quand le profil principal fonctionne.
fix-vision-lost = Si son modèle accepte les images, mettez-y `vision = true`. Sinon, choisissez un autre repli, ou définissez `vision_model_provider` sous `[multimodal]`.
finding-vision-lost-story = Une requête doit convenir à tous les candidats : un seul repli limité au texte fait donc refuser les images par ZeroClaw. Beaucoup de familles sont tenues pour limitées au texte sans `vision = true`. C'est un avertissement si le principal a `vision = true`, et sinon une note.

finding-default-context = ZeroClaw n'utilise que { $tokens } tokens de la fenêtre de contexte de `{ $ref }`
finding-default-context-why = Au-delà, il écarte l'historique ancien, et peut refuser un tour que le modèle accepterait.
fix-default-context =
    { $case ->
        [budget] Définissez `max_context_tokens` dans le profil d'exécution de l'agent. `context_window` seul ne relève pas la limite.
       *[window] Mettez dans `context_window` du profil la taille réelle du modèle, et définissez `max_context_tokens` dans le profil d'exécution de l'agent.
    }
finding-default-context-story = Pendant un tour, ZeroClaw ne demande pas au modèle la taille de son contexte. Il suppose 32 000 jetons si le profil n'a pas `context_window`, et coupe l'historique à 32 000 si le profil d'exécution n'a pas `max_context_tokens`. Un modèle plus petit déborde avant, et un plus grand oublie trop tôt.

finding-unused-setting = `{ $name }` n'a aucun effet
finding-unused-setting-why =
    { $case ->
        [budget] ZeroClaw ne lit jamais ce réglage. Un tour s'arrête toujours à la limite quotidienne ou mensuelle.
        [tool-log] ZeroClaw n'applique jamais ce réglage. La trace enregistre quand même les arguments et la sortie des outils.
        [family] ZeroClaw n'envoie pas ce réglage à un fournisseur de cette famille.
       *[other] ZeroClaw accepte la clé, mais n'utilise jamais sa valeur.
    }
fix-unused-setting =
    { $case ->
        [budget] Retirez-le. Pour dépenser plus, augmentez `daily_limit_usd` et `monthly_limit_usd` sous `[cost]`.
        [history] Retirez-le. Pour choisir la quantité d'historique conservée, définissez `max_context_tokens` dans le profil d'exécution de l'agent.
        [tool-log] Retirez-le. Si la trace est activée, gardez son fichier privé.
        [ollama-context] Retirez-le, et définissez `OLLAMA_CONTEXT_LENGTH` là où tourne le serveur Ollama.
        [max-tokens] Utilisez `max_tokens` à la place.
        [temperature] Utilisez `temperature` à la place.
       *[other] Retirez-le.
    }
finding-unused-setting-story = Certaines clés figurent dans le schéma de ZeroClaw et se chargent sans avertissement, mais aucun code n'en tient compte. C'est le cas de tout ce qui est sous `[cost.enforcement]`, de `context_compression` dans un profil d'exécution, de `log_tool_io`, et de `num_ctx` dans un profil `ollama`. ZeroClaw écrit lui-même de nombreuses valeurs par défaut dans le fichier, donc zcdiag ne signale une clé que si vous l'avez modifiée, ou si sa valeur par défaut est trompeuse.

finding-limit-overridden = `{ $name } = { $value }` ne relève pas `{ $outer }`, qui vaut { $limit }
finding-limit-overridden-why =
    { $case ->
        [daily] Tous les tours sont refusés dès que les agents ont dépensé ensemble ${ $limit } en un jour.
        [monthly] Tous les tours sont refusés dès que les agents ont dépensé ensemble ${ $limit } en un mois.
        [actions] Après { $limit } actions en une heure, comme des commandes shell et des écritures de fichiers, ZeroClaw refuse les suivantes.
        [rounds] Un tour et ses sous-agents s'arrêtent après { $limit } appels au modèle en tout.
        [step] Un appel au modèle sans streaming est arrêté après { $limit } s.
        [channel] Sur un canal, le tour entier est arrêté après un petit multiple de { $limit } s, ce qui arrive plus tôt.
       *[history] ZeroClaw écarte l'historique le plus ancien à partir de { $limit } tokens.
    }
fix-limit-overridden =
    { $case ->
        [window] Si le contexte du modèle est vraiment plus grand, augmentez `{ $outer }`. Sinon, baissez `{ $name }` à la même valeur.
       *[other] Si vous voulez la limite la plus haute, augmentez aussi `{ $outer }`.
    }
finding-limit-overridden-story = Quand deux limites portent sur la même chose, ZeroClaw applique la plus basse, même si c'est une valeur par défaut que votre fichier ne mentionne pas. Par exemple, un profil d'exécution avec `max_cost_per_day_cents = 5000` s'arrête quand même à $10 par jour tant que vous n'augmentez pas `daily_limit_usd` sous `[cost]`. Il en va de même pour le budget mensuel, le plafond horaire d'actions, la taille de l'historique et les délais.

finding-profile-budget-unused = `max_cost_per_day_cents = { $value }` ne limite pas les propres tours de l'agent
finding-profile-budget-unused-why = Il limite tout au plus le travail qu'un autre agent délègue à celui-ci. Ses propres tours continuent jusqu'à ce que les agents aient dépensé ensemble ${ $limit } en un jour.
fix-profile-budget-unused = Pour plafonner les dépenses, baissez `daily_limit_usd` sous `[cost]`. Cette limite est en dollars, et tous les agents la partagent.
finding-profile-budget-unused-story = Le `max_cost_per_day_cents` d'un profil d'exécution ressemble à un budget quotidien par agent, mais ZeroClaw ne le vérifie pas quand vous envoyez un prompt à cet agent. Seuls `daily_limit_usd` et `monthly_limit_usd` sous `[cost]` arrêtent un tel tour.

finding-zero-limit = `{ $name } = 0` ne veut pas dire "aucune limite"
finding-zero-limit-why =
    { $case ->
        [actions] ZeroClaw refuse toute action, comme une commande shell ou l'écriture d'un fichier.
       *[budget] ZeroClaw refuse tous les tours dès qu'un appel a coûté quelque chose.
    }
fix-zero-limit = Mettez un nombre que vous n'atteindrez pas.
finding-zero-limit-story = Pour beaucoup de limites de ZeroClaw, 0 désactive la limite. Ce n'est pas le cas pour `max_actions_per_hour`, `daily_limit_usd` et `monthly_limit_usd` : la limite est alors de zéro.

finding-cron-without-agent = aucun agent n'exécute la tâche cron `{ $job }`
finding-cron-without-agent-why = ZeroClaw ignore une tâche qu'aucun agent ne liste, et ne fait que journaliser un avertissement.
fix-cron-without-agent = Ajoutez `"{ $job }"` à `cron_jobs` dans la table d'un agent.
finding-cron-without-agent-story = Une table `[cron.<alias>]` ne fait que définir une tâche. La tâche s'exécute avec les droits de l'agent qui la liste dans `cron_jobs`, donc même une tâche shell a besoin d'un agent.

finding-cron-not-delivered = la réponse de la tâche cron `{ $job }` n'est envoyée à personne
finding-cron-not-delivered-why =
    { $case ->
        [incomplete] Une remise exige à la fois `channel` et `to`.
        [channel] Son `channel` ne désigne aucune table de `[channels]`.
        [mode] ZeroClaw ne remet une réponse que si `mode` vaut `"announce"`.
       *[unset] Aucune remise n'est définie pour la tâche, donc elle s'exécute et est enregistrée comme un succès, mais vous ne voyez jamais sa réponse.
    }
fix-cron-not-delivered = Pour recevoir la réponse, définissez pour la tâche une remise comme celle-ci :
finding-cron-not-delivered-story = ZeroClaw stocke la sortie d'une tâche cron dans l'historique de la tâche. Il ne l'envoie dans une discussion que si le `delivery` de la tâche a `mode = "announce"`, un `channel` comme `"telegram.home"`, et le destinataire dans `to`. Une tâche qui fait son travail avec des outils n'a pas besoin de remise, donc une tâche qui n'en a pas ne donne lieu qu'à une note.
