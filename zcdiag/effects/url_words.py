"""The words and sites by which `urls` tells a GET that acts from one that reads. They are model-labelled."""

from __future__ import annotations


def _set(words: str) -> frozenset[str]:
    return frozenset(words.split())


# These name an action wherever they stand in a path.
VERBS = _set("""
    send publish notify broadcast announce trigger fire dispatch invoke execute exec submit enqueue
    webhook hook callback push set put add create insert append save write update upsert edit modify rename
    delete del remove destroy erase purge flush clear wipe truncate reset revoke invalidate rotate regenerate
    enable disable activate deactivate toggle turn restart reboot reload shutdown poweroff poweron wake wakeup
    wol kill terminate abort cancel suspend pause unpause deploy redeploy rollback rebuild revalidate rerun
    resend retry subscribe unsubscribe unsub optout optin confirm approve reject accept decline deny ack
    acknowledge redeem refund pay withdraw logout logoff signout unlock disarm mute unmute ban unban kick
    upvote downvote unfollow increment decrement incr decr shorten
    annuler supprimer envoyer confirmer valider activer desactiver desabonner desinscription payer
    cancelar anular eliminar borrar enviar confirmar aprobar activar desactivar pagar excluir apagar
    stornieren loeschen senden bestaetigen abmelden annulla elimina invia conferma
""")
# These count as a whole segment of a path, or as a parameter's whole value.
LONE_VERBS = _set(
    "on off start stop open close lock arm play say speak launch verify buy sell volume digital"
)
# These are often nouns, so they count only at the end of a path.
FINAL_VERBS = _set("""
    on off up down start stop run build post open close lock arm play resume next skip press click switch
    move copy drop import upload install uninstall upgrade migrate restore backup sync refresh rescan scan
    renew verify register signup invite join leave vote like follow buy sell purchase checkout charge transfer
    reserve assign apply complete finish fail mark call dial ring say speak print launch scale promote merge
    generate provision control command cmd cron hit track collect ingest out
""")
# Verbs that are often joined to their object, as in `sendsms`.
VERB_PREFIXES = (
    "send",
    "delete",
    "remove",
    "update",
    "create",
    "trigger",
    "unsubscribe",
    "turno",
    "setstate",
)
# These act only when an id or a query follows: `/ping` reads, but `/ping/ID` reports that a job ran.
ACTS_WITH_ARGUMENT = _set("""
    ping heartbeat checkin check-in check_in beat hooks webhooks run gpio login signin magic magic-link
    rsvp new
""")

READING_WORDS = _set("""
    get head options list ls search opensearch find query lookup read view show fetch describe info status
    state stats history log logs last latest is has count parse raw render diff compare download export
    version help
""")

# The value of such a parameter is the operation.
COMMAND_KEYS = _set("action act do op operation cmd cmnd command method func function task exec run call")
# The value of such a parameter is something to store or send.
SETTING_KEYS = _set("""
    message msg myip myipv ipv newip brightness bri dim dimmer setpoint target_t relay power switch go
    press move
""")
LEVEL_KEYS = _set("level temp temperature volume speed position pos angle value val state")
RECIPIENT_KEYS = _set("to recipient phone number mobile chat_id channel room topic user apikey token")
TEXT_KEYS = _set("text body content subject title")
# The value of such a parameter is free text or a view of the page, whatever it says.
SEARCH_KEYS = _set("""
    q s query search search_query srsearch term keyword keywords titles tag tagged label labels filter fields
    sort order orderby order_by sort_by page lang language locale hl highlight version view tab tabs ref
    utm_source utm_medium utm_campaign
""")
# A parameter with such an ending is a filter despite its verb, as in `update_time` and `send_after`.
FILTER_ENDINGS = _set("time date at after before since from until min max by")

ACTING_SUBDOMAINS = _set("""
    hook hooks webhook webhooks trigger triggers ping hc heartbeat notify push sms dyn dyndns ddns dynupdate
    update unsubscribe click
""")
# Sites on which a GET acts, though no word in the URL says so.
ACTING_SITES = _set("""
    hc-ping.com hchk.io cronitor.link nosnch.in beats.envoyer.io ohdear.app/ping webhook.site
    m.pipedream.net requestcatcher.com maker.ifttt.com api.day.app api.callmebot.com sctapi.ftqq.com
    sc.ftqq.com api.simplepush.io pushsafer.com/api wirepusher.com api.pushcut.io smsapi.free-mobile.fr
    api.voicemonkey.io api-v2.voicemonkey.io virtualsmarthome.xyz/url_routine_trigger sync.afraid.org
    script.google.com/macros script.google.com/a/ docs.google.com/forms/*/formresponse logic.azure.com
    dweet.io/dweet/ tinyurl.com/api-create counterapi.dev list-manage.com github.com/notifications/unsub
""")
# Sites whose paths only name a page, a package or a repository, whatever words or ids they hold.
READING_SITES = _set("""
    github.com githubusercontent.com github.io wikipedia.org wiktionary.org stackoverflow.com
    stackexchange.com superuser.com serverfault.com askubuntu.com readthedocs.io docs.rs pkg.go.dev man7.org
    developer.mozilla.org learn.microsoft.com arxiv.org rfc-editor.org wttr.in
""")
DOCUMENT_SUBDOMAINS = _set("docs doc developer developers wiki blog help support learn man manpages news")
DOCUMENT_FOLDERS = _set("""
    docs doc documentation reference manual man guide guides tutorial tutorials howto learn help wiki blog
    news articles questions commands blob tree raw package crates pypi project
""")
DOCUMENT_ENDINGS = (".md", ".rst", ".txt", ".pdf", ".sh", ".py", ".js", ".css", ".png", ".gz", ".zip", ".log")
