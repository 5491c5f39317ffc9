### Traduction de l'anglais écrite par un modèle (model-written).

cause-stream-closed = l'endpoint a fermé le flux avant la fin de la réponse.
cause-connection-lost = la connexion à l'endpoint a été perdue.
cause-idle-timeout = l'endpoint n'a rien envoyé pendant trop longtemps, et ZeroClaw a cessé d'attendre.
cause-unreachable = ZeroClaw n'a pas pu se connecter à l'endpoint.
cause-provider-error = le fournisseur, ou un proxy placé devant lui, a eu une erreur.
cause-rate-limited = la limite de débit du fournisseur a été atteinte. Une telle limite est levée après une courte attente.
cause-quota = le crédit, le forfait ou le quota d'usage du compte chez le fournisseur ne couvre pas la requête.
cause-auth = la clé ou la connexion manque, ou a été refusée.
cause-model-not-found = l'endpoint ne propose pas ce modèle.
cause-request-rejected = le fournisseur a refusé la requête.
cause-context-overflow = la requête dépasse la fenêtre de contexte du modèle.
cause-empty-response = le modèle n'a envoyé ni texte ni appel d'outil.
cause-output-limit = la réponse a été coupée à la limite de tokens en sortie.
cause-iteration-limit = le tour a atteint la limite de cycles d'outils de ZeroClaw.
cause-tool-loop = ZeroClaw a arrêté le tour parce que le modèle répétait sans cesse un appel d'outil.
cause-budget = le plafond de dépenses propre à ZeroClaw a été atteint.
cause-turn-timeout = le tour a dépassé le délai de ZeroClaw.
cause-cancelled = un utilisateur, un client ou un message plus récent a arrêté le tour.
cause-delivery-failed = le canal n'a pas accepté la réponse.
cause-config = ZeroClaw ne peut pas exécuter ce tour tel qu'il est configuré.
cause-other = l'erreur ne dit pas ce qui a échoué.
failure-then = puis
failure-after = après { $length }
failure-times = { $count } fois

advice-finding = (config-check : { $id })
advice-single-candidate = ZeroClaw { $until } ne relance pas un flux coupé quand l'agent n'a qu'un modèle. Passez à { $since }, ou lancez `zcdiag config-check --fix`.
advice-cron-reruns = Cron a relancé la tâche depuis le début, ce qui exécute de nouveau ses outils. Pour l'éviter, mettez `reliability.scheduler_retries = 0`.
advice-primary-cannot-stream = Le premier modèle de l'agent ne gère pas le streaming, donc ZeroClaw a envoyé ce tour à un modèle de repli.
advice-flaky = Si cela se reproduit, testez l'endpoint avec `zcdiag probe --repeat 5`.
advice-unreachable = Démarrez le serveur du modèle, ou corrigez `uri` dans [{ $profile }].
advice-rate-limited = Attendez une minute. Si cela se répète, indiquez un profil d'un autre fournisseur dans `fallback` de [{ $profile }].
advice-quota = Ajoutez du crédit ou relevez la limite chez le fournisseur, ou indiquez un profil d'un autre fournisseur dans `fallback` de [{ $profile }].
advice-auth = Mettez une `api_key` valide dans [{ $profile }], puis testez-la avec `zcdiag probe`.
advice-model-not-found = Corrigez `model` ou `uri` dans [{ $profile }], puis testez avec `zcdiag probe`.
advice-request-rejected = Si l'erreur nomme un réglage, changez-le dans [{ $profile }] et testez avec `zcdiag probe`. Si la même configuration fonctionnait plus tôt dans cette conversation, commencez une autre conversation.
advice-context-overflow = Commencez une autre conversation. Pour que ZeroClaw écarte à temps les anciens messages, réglez `context_window` dans [{ $profile }] sur la taille réelle du modèle.
advice-overflow-sized = Le modèle accepte au plus { $limit } tokens. Commencez une autre conversation. Pour que ZeroClaw écarte à temps les anciens messages, mettez `context_window = { $value }` dans [{ $profile }].
advice-overflow-despite-setting = Le modèle accepte au plus { $limit } tokens. Commencez une autre conversation. ZeroClaw ne fait qu'estimer la taille d'une requête, donc si cela se reproduit, baissez `context_window` dans [{ $profile }].
advice-output-limit = Augmentez `max_tokens` dans [{ $profile }], ou demandez moins à la fois.
advice-output-limit-fixed = Demandez moins à la fois. Avec Gemini, ZeroClaw ignore `max_tokens` et envoie toujours sa propre limite.
advice-iteration-limit = Augmentez `max_tool_iterations` dans le profil d'exécution de l'agent, ou découpez la tâche.
advice-tool-rounds = Un tour peut compter au plus { $limit } cycles d'outils. Augmentez `max_tool_iterations` dans [{ $table }], ou découpez la tâche.
advice-shared-tool-rounds = L'agent et ses délégués ont épuisé les cycles d'outils qu'ils partagent. Augmentez `max_execution_tree_iterations` dans [{ $table }], ou découpez la tâche.
advice-tool-loop = Cherchez pourquoi le modèle répète l'appel, et dites-lui dans le prompt quoi faire à la place. Si les répétitions étaient voulues, comme pour une interrogation périodique, ajoutez l'outil à `pacing.loop_ignore_tools`.
advice-approval = Le modèle a redemandé un appel qui n'avait pas été approuvé. Envoyez le prompt là où vous pouvez approuver l'appel, par exemple dans le terminal interactif. Ou ajoutez l'outil à `auto_approve` dans [{ $table }] et retirez-le de `always_ask`, ce qui laisse tous ses appels s'exécuter sans confirmation.
advice-repeated-failure = Le même appel d'outil a échoué plusieurs fois avec la même erreur. Corrigez ce qui le fait échouer, ou dites au modèle de s'y prendre autrement.
advice-budget = Augmentez la limite atteinte, `daily_limit_usd` ou `monthly_limit_usd` sous [cost], ou attendez le jour ou le mois suivant.
advice-budget-day = ZeroClaw avait dépensé { $spent } ce jour-là, et sa limite quotidienne est de { $limit }. Augmentez `daily_limit_usd` sous [cost], ou attendez minuit UTC.
advice-budget-month = ZeroClaw avait dépensé { $spent } ce mois-là, et sa limite mensuelle est de { $limit }. Augmentez `monthly_limit_usd` sous [cost], ou attendez le mois suivant.
advice-budget-agent = L'agent { $agent } avait dépensé { $spent } ce jour-là, et sa propre limite quotidienne est de { $limit }. Augmentez `max_cost_per_day_cents` dans [{ $table }], ou attendez minuit UTC.
advice-config = Lancez `zcdiag config-check` pour trouver le réglage en cause.
advice-delivery-failed = Vérifiez que cette machine peut joindre le service de messagerie, et que le jeton du canal est valide.
advice-delivery-wait = Le bot a envoyé trop de messages, et le service de messagerie lui demande d'attendre { $length }. Aucun réglage n'est à changer.
advice-delivery-flood = Le bot a envoyé trop de messages, et le service de messagerie le freine. Attendez une minute. Aucun réglage n'est à changer.
advice-delivery-outage = Le service de messagerie a eu une erreur de son côté. Attendez quelques minutes.
advice-delivery-refused = Le service de messagerie a refusé ce message précis, pour la raison indiquée ci-dessus. Si la longueur ou la mise en forme est en cause, demandez une réponse plus courte en texte brut.
advice-delivery-token = Le service de messagerie a refusé le jeton du bot. Mettez un jeton valide dans la configuration du canal, et redémarrez ZeroClaw.
advice-delivery-forbidden = Le bot n'a pas le droit d'écrire dans cette discussion. Débloquez-le, ajoutez-le de nouveau au groupe, ou autorisez-le à publier.
advice-step-timeout = Le modèle a pris plus de temps que `pacing.step_timeout_secs` n'en accorde à une réponse. Augmentez ce réglage.
advice-channel-timeout = Augmentez `channels.message_timeout_secs`. Un tour sur un canal dispose de ce nombre de secondes pour chaque cycle d'outils qui lui est permis, en comptant quatre cycles au plus.
advice-request-timeout = La requête a pris plus de temps que ne le permet `timeout_secs` dans [{ $profile }]. Augmentez ce réglage.
advice-request-timeout-fixed = La requête a pris plus de temps que ZeroClaw n'en accorde à ce fournisseur, qui ignore `timeout_secs`. Demandez moins à la fois, ou choisissez un `model` plus rapide dans [{ $profile }].
advice-idle-anthropic = ZeroClaw abandonne un flux Anthropic après 90 s sans données, et aucun réglage n'y change rien. Il le journalise comme une connexion perdue.
advice-idle-movable = ZeroClaw a abandonné après { $seconds } s sans données. Pour attendre plus longtemps, réglez `timeout_secs` dans [{ $profile }] à plus de { $seconds }.
advice-idle-fixed = ZeroClaw a abandonné après 300 s sans données. Aucun réglage n'y change rien pour ce fournisseur.
advice-idle-upgrade = ZeroClaw a abandonné après 300 s sans données. Pour attendre plus longtemps, utilisez ZeroClaw { $since } ou plus récent et réglez `timeout_secs` à plus de 300.
advice-overloaded = Attendez une minute. Si cela se répète, indiquez un profil d'un autre fournisseur dans `fallback` de [{ $profile }].
advice-wait = Le fournisseur vous demande d'attendre { $length }. Pour reprendre plus tôt, indiquez un profil d'un autre fournisseur dans `fallback` de [{ $profile }].
advice-window = Attendez la remise à zéro du quota, relevez-le chez le fournisseur, ou indiquez un profil d'un autre fournisseur dans `fallback` de [{ $profile }].
advice-plan = Votre forfait ne couvre pas cette requête. Renouvelez-le ou changez-en, ou choisissez un autre `model` dans [{ $profile }].
advice-over-limit-alone = Cette requête dépasse à elle seule la limite de tokens par minute du fournisseur, donc attendre ne servira à rien. Commencez une autre conversation, baissez `max_tokens` dans [{ $profile }], ou passez à un palier supérieur.
advice-login = Reconnectez-vous avec la commande qu'indique l'erreur, ou avec `zeroclaw auth login --model-provider NAME`, où NAME est `openai-codex`, `gemini` ou `xai`. Pour un autre fournisseur, mettez un nouveau jeton dans `api_key` de [{ $profile }].
advice-account = Le fournisseur n'autorise pas ce compte à faire cette requête. Demandez-lui l'accès, ou mettez dans [{ $profile }] l'`api_key` d'un autre compte.
advice-forbidden = Vérifiez que l'`api_key` de [{ $profile }] est valide et donne accès à ce modèle, puis testez-la avec `zcdiag probe`. Si la clé fonctionne depuis une autre machine, le fournisseur bloque ce réseau ou ce pays.
advice-region = Le fournisseur ne dessert pas le pays ou la région d'où vient la requête. Prenez un fournisseur ou un modèle qui y est disponible.
advice-content-filter = Un filtre de contenu a arrêté la requête. Reformulez le prompt, ou commencez une autre conversation si un message antérieur ou la sortie d'un outil a déclenché le filtre.
advice-history = Le fournisseur refuse un message antérieur de cette conversation, que ZeroClaw renvoie avec chaque prompt. Commencez une autre conversation : tapez `/new` dans le terminal ou la discussion. Si la nouvelle échoue de la même façon, choisissez un autre `model` dans [{ $profile }].
advice-replayed-reasoning = Le fournisseur refuse le raisonnement antérieur du modèle, que ZeroClaw lui renvoie. Mettez `replay_assistant_reasoning = false` dans [{ $profile }].
advice-system-role = Le modèle n'accepte pas les messages système tels que ZeroClaw les envoie. Mettez `merge_system_into_user = true` dans [{ $profile }]. Ce réglage fonctionne dans un profil `custom`, `ollama` ou `llamacpp`.
advice-responses-only = Le fournisseur ne traite cette requête que par son API Responses. Mettez `wire_api = "responses"` dans [{ $profile }]. Un profil `openai` ou `custom` tient compte de ce réglage, mais la plupart des autres l'ignorent.
advice-responses-unavailable = Le fournisseur ne traite cette requête que par son API Responses, que [{ $profile }] ne peut pas utiliser. Choisissez un autre `model`, ou donnez à l'agent un profil `custom` avec l'`uri` du fournisseur et `wire_api = "responses"`.
advice-max-tokens = La requête autorise une réponse plus longue que ce que le modèle peut donner. Baissez `max_tokens` dans [{ $profile }], pour rester dans la limite qu'indique l'erreur.
advice-tool-schema = Le fournisseur refuse la définition d'un outil, ou le nombre d'outils. Corrigez l'outil là où il est défini, par exemple dans son serveur MCP, ou ajoutez-le à `excluded_tools` dans [{ $table }].
advice-bad-generation = Le modèle a écrit un appel d'outil incorrect. Un nouvel essai réussit souvent.
advice-blocked = Un pare-feu placé devant l'endpoint bloque cette machine. Vérifiez `uri` dans [{ $profile }], essayez sans VPN, ou demandez au propriétaire de l'endpoint de laisser passer les requêtes.
advice-cannot-load = Le serveur ne peut pas charger ce modèle, et son journal dit pourquoi. Libérez de la mémoire, mettez le serveur à jour, ou choisissez un `model` plus petit dans [{ $profile }].
advice-loading = Le serveur charge encore le modèle. Attendez qu'il soit prêt.
advice-certificate = Si le certificat du serveur vient de votre propre AC, mettez le fichier de cette AC dans `tls_ca_cert_path` de [{ $profile }]. Seuls les profils chat completions lisent cette clé ; pour les autres, mettez le chemin du fichier dans la variable `SSL_CERT_FILE`. Le certificat du serveur doit être en cours de validité, nommer cet hôte, et ne pas être celui de l'AC elle-même.
advice-scheme = Corrigez `uri` dans [{ $profile }] : il doit commencer par `http://` ou `https://`, selon ce que parle ce port.
advice-path = Le serveur n'a pas d'API de modèle à ce chemin. Corrigez `uri` dans [{ $profile }], qui finit en général par `/v1`, ou corrigez la route du proxy.
advice-password = Un serveur web devant le modèle demande un utilisateur et un mot de passe (basic auth). Écrivez `user:password@` avant l'hôte dans `uri` de [{ $profile }]. Utilisez un profil `custom` sans `api_key`, car la clé et le mot de passe sont envoyés dans le même en-tête.
advice-network = L'hôte est introuvable ou injoignable. Vérifiez `uri` dans [{ $profile }], puis le réseau, le VPN et le pare-feu.
advice-network-fixed-address = ZeroClaw n'a pas pu joindre le fournisseur. Vérifiez le réseau, le VPN et le pare-feu de cette machine.
advice-tool-format = ZeroClaw n'a pas pu analyser les appels d'outils du modèle. Mettez `native_tools = true` dans [{ $profile }] si le serveur les prend en charge, ou choisissez un autre `model`.
advice-proxy = Votre proxy a refusé la connexion. Vérifiez son adresse, l'utilisateur et le mot de passe sous [proxy] ou dans `HTTPS_PROXY`.
advice-vision = Le modèle et chacun de ses replis doivent accepter les images. Si c'est le cas, mettez `vision = true` dans leurs profils. Sinon, mettez `vision = false` dans [{ $profile }], et indiquez dans `multimodal.vision_model_provider` un profil qui a `vision = true`.
advice-needs-stream = Cet endpoint n'accepte que les requêtes en streaming, et ZeroClaw ne l'utilise ni pour les relances, ni pour les prompts `-m`, ni pour les tâches cron. Pour ces cas, choisissez un autre `model` dans [{ $profile }].
advice-no-tools = Choisissez un `model` capable d'appeler des outils, ou mettez `native_tools = false` dans [{ $profile }]. Les anciennes versions de ZeroClaw ne tiennent compte de ce réglage que dans un profil `custom` ou `groq`.
advice-own-window = ZeroClaw n'a pas envoyé la requête, car elle dépasse `context_window` dans [{ $profile }]. Réglez-le sur la taille réelle du modèle. S'il est déjà juste, commencez une autre conversation ou prenez un modèle plus grand.
advice-window-set = ZeroClaw n'a pas envoyé la requête, car il lui faut environ { $needed } tokens et `context_window` dans [{ $profile }] vaut { $limit }. Réglez-le sur la taille réelle du modèle. S'il est déjà juste, commencez une autre conversation ou prenez un modèle plus grand.
advice-window-assumed = ZeroClaw n'a pas envoyé la requête, car il lui faut environ { $needed } tokens et ZeroClaw suppose que le modèle en accepte { $limit }. Réglez `context_window` dans [{ $profile }] sur la taille réelle du modèle.
advice-context-budget = Les instructions et les outils de ZeroClaw occupent à eux seuls { $needed } tokens, et son budget pour une requête entière est de { $limit }. Augmentez `{ $key }` dans [{ $table }]. Si le modèle ne peut pas en accepter plus, prenez un modèle plus grand ou désactivez des outils.
advice-too-large = La requête est trop volumineuse en octets. Commencez une autre conversation, sans les images et fichiers volumineux.
advice-upstream-down = Une passerelle n'a pas eu de réponse du serveur derrière elle. Si ce serveur est le vôtre, vérifiez qu'il tourne.
advice-timeout = Le modèle a pris plus de temps que ne le permet un proxy placé devant lui. Si ce proxy est à vous, relevez son délai : { $settings }.
advice-timer = Chaque essai a été coupé après { $seconds } s, donc c'est le délai d'un proxy qui coupe les requêtes. Relevez ce délai : { $settings }.
advice-timer-likely = Le flux a été coupé après presque exactement { $seconds } s, ce qui évoque le délai d'un proxy. Si un proxy a ce délai, relevez-le : { $settings }.

advice-hop-timeout = { $hop } a cessé d'attendre le modèle. Relevez `{ $setting }` dans sa configuration.
advice-hop-too-large = { $hop } a refusé une requête de cette taille. Relevez `{ $setting }` dans sa configuration.
advice-hop-upstream-down = { $hop } n'a pas eu de réponse du serveur derrière lui. Démarrez ce serveur, ou corrigez `{ $setting }`.
advice-hop-overloaded = { $hop } a refusé la requête avant qu'elle n'atteigne le modèle. Attendez, ou relevez le débit dans `{ $setting }` si vous gérez ce proxy.
advice-hop-rate-limited = { $hop } a refusé la requête avant qu'elle n'atteigne le modèle. Attendez, ou relevez le débit dans `{ $setting }` si vous gérez ce proxy.
advice-hop-context-overflow = Donnez à { $hop } un contexte plus grand, par exemple avec `{ $setting }`, et réglez `context_window` dans [{ $profile }] sur la même taille. Le modèle doit prendre en charge cette taille.
advice-hop-unreachable = { $hop } ne tourne pas, ou pas à l'adresse `uri` de [{ $profile }]. Démarrez-le avec `{ $setting }`.
advice-hop-model-not-found = { $hop } n'a pas ce modèle. Lancez `{ $setting }`, ou corrigez `model` dans [{ $profile }].
advice-hop-no-tools = { $hop } a été démarré sans prise en charge des appels d'outils. Relancez-le avec `{ $setting }`.
advice-hop-gateway-budget = Un budget de { $hop } est épuisé. Relevez `{ $setting }` pour le modèle, la clé ou l'équipe qu'indique l'erreur, ou attendez la fin de sa période.
advice-hop-gateway-key = { $hop } ne connaît pas cette clé. Mettez dans `api_key` de [{ $profile }] sa `{ $setting }`, ou une clé qu'il a émise.
advice-hop-upstream-key = { $hop } a accepté votre clé, mais le fournisseur derrière lui a refusé la clé que { $hop } utilise. Corrigez `{ $setting }` pour ce modèle dans la configuration de { $hop }.
advice-hop-gateway-model = Mettez dans `model` de [{ $profile }] un nom de `{ $setting }` dans la configuration de { $hop }.
advice-litellm-log = LiteLLM envoie la raison dans le flux, où ZeroClaw l'ignore. Consultez le journal de LiteLLM.
advice-cloudflare-timeout = Cloudflare a cessé d'attendre le modèle, et seule son offre Enterprise peut relever cette limite. Joignez le serveur par un nom que Cloudflare ne relaie pas, ou prenez un modèle plus rapide.
advice-cloudflare-origin = Cloudflare n'a pas pu joindre le serveur derrière lui. Si ce serveur est à vous, vérifiez qu'il tourne, ainsi que son éventuel tunnel, et que son certificat est valide.

note-unchecked-release = zcdiag n'a jamais été testé avec un ZeroClaw { $version } en fonctionnement. Il ne connaît cette version que par ses notes de version et des parties de son code source.
