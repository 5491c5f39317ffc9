"""The words that announce a secret, and those that show that none follows. Each is a pattern."""


def _any_of(words: str) -> str:
    return "|".join(word.replace("~", "[ _.-]?") for word in words.split())


# `~` stands for an optional separator. A person chooses a password, so it may be an ordinary word.
PASSWORD = _any_of("""
    pass~w(?:or)?d pass~phrase passcode requirepass masterauth passwort
    kennwort contrase[ñn]a mot~de~passe senha palavra~passe wachtwoord
    has[łl]o heslo lozinka l[öo]senord passord adgangskode salasana jelsz[óo]
    [şs]ifre(?:si|m)? parol[aă] kata~sandi mật~khẩu парол[ьяеюи]м? κωδικός
    סיסמה كلمة~(?:المرور|السر) رمز~عبور पासवर्ड รหัสผ่าน パスワード パスフレーズ パスコード
    暗証番号 合言葉 密码 密碼 口令 비밀~번호 패스워드 비번 암호
""")
# These also mean other things, so they count as a password's label only as a name in a setting.
SHORT_PASSWORD = _any_of("pass p/w pwd pswd pw psk mdp clave")
PIN = _any_of("pin(?:~code)? otp cvv cvc")
# Labels of secrets that a machine generates.
TOKEN = _any_of("""
    token secret[_-]?id secret[oa]?
    credentials? creds apikey jeton geheimnis zugangsdaten
    identifiants credencia(?:les|is) токен секрет
    (?:api|access|secret|private|auth|app|client|account|licen[cs]e|master|subscription|signing|encryption)~key
    (?:shared|admin|service|consumer|recovery|product)~key
    (?:recovery|backup|access|pairing)~code cl[ée]~(?:d['’])?api
    cl[ée]~secrète api~schl[üu]ssel api~ключ ключ~api chave~(?:d[ae]~)?api
    トークン シークレット (?:api|アクセス)~キー 秘密鍵 令牌 密钥 秘钥 密鑰 金鑰 토큰 시크릿
    (?:api|액세스|비밀|인증)~키
""")
# Labels that only sometimes announce a secret.
KEY = _any_of("""
    key auth~header (?:wi-?fi|door|security)~code connection~string
    auth authentication authorization bearer cookie pat jwt hmac salt signature cl[ée] llave chave
    chiave schl[üu]ssel ключ キー 키
""")
# Labels that are more often followed by an id than by a secret.
HINT = _any_of("session(?:~id)? sid login")

# Before a label, these make it the name of something else: `bypass`, `sort_key`, `next_page_token`.
OTHER_THING = {
    "pass": _any_of("by com sur over under tres low high band render boarding first second day"),
    "key": _any_of("""
        primary foreign sort partition range cache object public pub host idempotency issue row hot recv
    """),
    "token": _any_of("page next continuation pad eos bos unk sep cls mask stop max min design"),
}
# After a label, these name a fact about the secret: `token_limit`, `password file`.
FACT_ABOUT = _any_of("""
    limit count budget usage size length len min max ttl timeout lifetime age days expir[a-z]* file path dir
    url uri endpoint id name type kind mode method policy field label prompt hint reset manager provider
    algorithm format prefix env var ref required enabled authentication stdin header page form address
    contract rotation ingredient strength store arn version fingerprint
    pair symbol
""")
# Before a random string, these say that it names something.
NAMED_THING = _any_of("""
    ids? commit order ticket issue invoice user customer account video doc document sheet folder file branch
    request session pod build job named called sha hash fingerprint tracking project tenant record
""")
# Words that describe a password and are not one, as in "the password is wrong".
REMARK = _any_of("""
    [a-z-]+(?:ed|ing|ly|[ai]ble|ive|less|ous|ory|ent|tion) wrong (?:in)?correct[oae]? (?:in)?valid weak
    strong empty blank short long old bad good fine ok okay right safe unsafe (?:in)?secure unknown lost
    forgotten stolen broken hidden shown known set unset reset same there here below above gone public
    private secret necessary unique random simple easy hard due stale ready what this that it not in todo
    tbd help change show hide update rotate forgot plaintext clear obligatoire requis obligatori[oa] falsch
    erforderlich vergessen
""")
# "is", "to" and the like, between a label and its value.
IS = _any_of("""
    is was are to as be reads es a por est c['’]est par ist lautet auf é è para är er to jest je это на
    adalah là
""")
IS_WITHOUT_SPACES = _any_of("は を が 是 为 為 改成 改为 设为 设置为 는 은 를 을 가 이")
