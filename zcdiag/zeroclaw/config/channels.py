"""The types under `[channels]`, each with the keys without which ZeroClaw drops a channel."""

_KEYLESS = """
    discord filesystem git imessage line plugin slack telegram voice_duplex voice_wake webhook wechat whatsapp
"""
_REQUIRED = {
    "amqp": "amqp_url exchange",
    "bluesky": "handle app_password",
    "clawdtalk": "api_key connection_id from_number",
    "dingtalk": "client_id client_secret",
    "email": "imap_host smtp_host username password from_address",
    "gmail_push": "topic",
    "irc": "server nickname",
    "lark": "app_id app_secret",
    "linq": "api_token from_phone",
    "matrix": "homeserver",
    "mattermost": "url",
    "mochat": "api_url api_token",
    "mqtt": "broker_url client_id",
    "nextcloud_talk": "base_url",
    "nostr": "private_key",
    "qq": "app_id app_secret",
    "reddit": "client_id client_secret refresh_token username",
    "signal": "http_url account",
    "twitch": "bot_username oauth_token",
    "twitter": "bearer_token",
    "voice_call": "account_id auth_token from_number",
    "wecom": "webhook_key",
    "wecom_ws": "bot_id secret",
}

CHANNEL_TYPES = {
    name: keys.split() for name, keys in (dict.fromkeys(_KEYLESS.split(), "") | _REQUIRED).items()
}
