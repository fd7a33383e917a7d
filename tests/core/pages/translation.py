"""A throw-away translation. Polish, because it has three plural forms."""

import subprocess

HEADER = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"
"""
ENTRIES = {
    "django": """
msgid "Levels"
msgstr "Poziomy"
""",
    "djangojs": """
msgid "Level %(number)s"
msgstr "Poziom %(number)s"

msgid "%(count)s move"
msgid_plural "%(count)s moves"
msgstr[0] "%(count)s ruch"
msgstr[1] "%(count)s ruchy"
msgstr[2] "%(count)s ruchów"
""",
}


def install_polish(settings, folder):
    messages = folder / "pl" / "LC_MESSAGES"
    messages.mkdir(parents=True)
    for domain, entries in ENTRIES.items():
        command = ["msgfmt", "-o", messages / f"{domain}.mo", "-"]
        subprocess.run(command, input=(HEADER + entries).encode(), check=True)
    settings.LOCALE_PATHS = [folder]
    settings.LANGUAGES = [*settings.LANGUAGES, ("pl", "pl")]
