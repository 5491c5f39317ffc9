### Traduction de l'anglais écrite par un modèle (model-written).

effect-reads = ne fait que lire
effect-both = { $first }, et { $second }
effect-by-rule = utilise { $name }, que vos règles classent comme { $effect }

effect-some-file = un fichier
effect-writes = écrit dans { $name }
effect-appends = ajoute des données à { $name }
effect-edits = modifie { $name }
effect-creates = crée { $name }
effect-deletes = supprime { $name }
effect-moves = déplace { $name }
effect-sets-permissions = change les droits sur { $name }
effect-uploads = téléverse { $name }

effect-some-host = une autre machine
effect-sends-data = envoie une modification à { $name }
effect-acts-by-get = demande à { $name } une URL dont les mots laissent penser qu'elle modifie quelque chose
effect-gets-private-host = demande une URL à l'hôte privé { $name }, où même un GET peut modifier quelque chose
effect-gets-secret-path = demande à { $name } une URL dont le chemin semble contenir une clé, comme l'URL d'un webhook
effect-runs-remotely = agit sur { $name }

effect-changes-files = modifie des fichiers avec { $name }
effect-deletes-data = supprime des données avec { $name }
effect-changes-state = modifie l'état local avec { $name }
effect-adds-record = ajoute un enregistrement avec { $name }
effect-changes-settings = modifie des réglages avec { $name }
effect-changes-memory = modifie la mémoire de l'agent avec { $name }
effect-changes-repository = modifie le dépôt avec { $name }
effect-commits = crée un commit avec { $name }
effect-discards-work = efface du travail avec { $name }
effect-changes-database = peut modifier une base de données avec { $name }
effect-changes-packages = modifie les paquets installés avec { $name }
effect-changes-services = modifie des processus ou des services avec { $name }
effect-builds = écrit des fichiers de compilation avec { $name }
effect-publishes = publie avec { $name }
effect-sends-message = envoie un message avec { $name }
effect-changes-remote = modifie un service distant avec { $name }
effect-deletes-remote = supprime des données distantes avec { $name }
effect-operates-page = agit sur une page web avec { $name }
effect-operates-device = actionne un appareil avec { $name }
effect-starts-work = lance un autre travail avec { $name }
effect-schedules = planifie une tâche avec { $name }
effect-runs-code = exécute du code avec { $name }
effect-not-known = utilise { $name }, dont on ne sait pas s'il est en lecture seule

effect-arguments-missing = n'a pas été enregistré en entier
effect-unparsed = utilise une syntaxe shell que zcdiag ne sait pas interpréter
effect-no-parser = exécute une commande shell, et aucun analyseur shell n'est installé
effect-too-complex = exécute une commande trop longue ou trop imbriquée pour être analysée
effect-redacted = exécute une commande que ZeroClaw a en partie masquée
effect-flattened = comportait peut-être plusieurs commandes, car le terminal les affiche sur une seule ligne
effect-differs-in-dash = utilise une syntaxe bash qu'un simple sh peut prendre pour une écriture ou une seconde commande
effect-url-unseen = demande une URL qui n'est connue qu'à l'exécution
effect-computed-command = lance une commande qui n'est connue qu'à l'exécution
effect-computed-argument = passe à { $name } un argument qui n'est connu qu'à l'exécution
effect-unknown-option = passe à { $name } une option dont on ne sait pas si elle est en lecture seule
effect-redefines = redéfinit la commande { $name }
effect-sets-variable = définit { $name }, ce qui peut changer le comportement des programmes

rules-teach = Une règle peut indiquer à zcdiag ce que cela fait. Ajoutez ce qui suit à { $path }, et remplacez EFFECT par read-only si cela ne modifie jamais rien, ou sinon par local, external ou delegates.
effect-rules-unreadable = Impossible de lire le fichier de règles { $path } : { $reason }.
effect-rules-invalid = Le fichier de règles { $path } n'est pas du TOML valide : { $reason }. Écrivez chaque règle une seule fois, sur sa propre ligne, comme ceci : tools."crm__lookup" = "read-only"
effect-rules-bad-key = Le fichier de règles { $path } contient la clé { $key }, qui n'est pas une règle. Écrivez tools."NAME", programs."COMMAND", urls."PATTERN" ou profiles."FAMILY.ALIAS".runs_tools, avec les guillemets.
effect-rules-bad-switch = Le fichier de règles { $path } doit donner à { $key } la valeur true ou false, sans guillemets.
effect-rules-bad-effect = Le fichier de règles { $path } donne à { $key } un effet qui n'existe pas. Choisissez parmi : { $choices }.
