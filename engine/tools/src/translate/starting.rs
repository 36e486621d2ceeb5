//! What a new PO file starts with, and the made-up language.

use delvekit_game::language::{ANSWER, Template, base_of};
use ferrocat_po::{Header, MsgStr, PoFile, PoItem};

pub(super) const CONTENT_TYPE: &str = "text/plain; charset=UTF-8";
/// The code of a language in which every line is the source's, marked and lengthened.
pub(super) const MADE_UP: &str = "en_XA";

const ONE_AND_OTHER: &str = "nplurals=2; plural=(n != 1);";
/// Each rule for plurals, and the codes and own names of the languages that have it.
const LANGUAGES: [(&str, &str); 10] = [
    (
        ONE_AND_OTHER,
        "bg Български, ca Català, da Dansk, de Deutsch, el Ελληνικά, en English, en_XA «Made up», eo Esperanto, es Español, \
         et Eesti, eu Euskara, fi Suomi, gl Galego, he עברית, hu Magyar, it Italiano, nb Norsk bokmål, nl Nederlands, \
         pt Português, sv Svenska, tr Türkçe",
    ),
    ("nplurals=2; plural=(n > 1);", "fa فارسی, fr Français, hi हिन्दी, pt_BR Português do Brasil"),
    ("nplurals=1; plural=0;", "id Bahasa Indonesia, ja 日本語, ko 한국어, th ไทย, vi Tiếng Việt, zh 中文"),
    (
        "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);",
        "be Беларуская, hr Hrvatski, ru Русский, sr Српски, uk Українська",
    ),
    ("nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);", "pl Polski"),
    ("nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);", "cs Čeština, sk Slovenčina"),
    ("nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>0 && n%100<20) ? 1 : 2);", "ro Română"),
    ("nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);", "lt Lietuvių"),
    ("nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);", "sl Slovenščina"),
    (
        "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);",
        "ar العربية",
    ),
];

fn known(code: &str) -> Option<(&'static str, &'static str)> {
    LANGUAGES.iter().find_map(|(rule, all)| {
        let name = all.split(", ").find_map(|one| one.strip_prefix(code)?.strip_prefix(' '))?;
        Some((*rule, name))
    })
}

/// A file with its header alone.
pub(super) fn blank(project: &str, code: &str, warn: impl FnOnce(String)) -> PoFile {
    let regional = || known(base_of(code)).map(|(rule, name)| (rule, format!("{name} ({code})")));
    let (rule, name) = known(code).map(|(rule, name)| (rule, name.to_owned())).or_else(regional).unwrap_or_else(|| {
        warn(format!("`{code}` starts with English plurals and no name; set `Plural-Forms` and `X-Language-Name`"));
        (ONE_AND_OTHER, String::new())
    });
    let headers = [
        ("Project-Id-Version", project),
        ("PO-Revision-Date", ""),
        ("Last-Translator", ""),
        ("Language-Team", ""),
        ("Language", code),
        ("MIME-Version", "1.0"),
        ("Content-Type", CONTENT_TYPE),
        ("Content-Transfer-Encoding", "8bit"),
        ("Plural-Forms", rule),
        ("X-Language-Name", &name),
    ];
    let headers = headers.map(|(key, value)| Header { key: key.to_owned(), value: value.to_owned() }).into();
    PoFile { headers, ..PoFile::default() }
}

/// Every vowel is doubled, which makes English about a third longer, as Spanish or German is.
fn lengthened(text: &str) -> String {
    let mut depth = 0;
    let mut longer = String::new();
    for letter in text.chars() {
        depth += i32::from(letter == '{') - i32::from(letter == '}');
        longer.extend(std::iter::repeat_n(letter, 1 + usize::from(depth <= 0 && "aeiou".contains(letter))));
    }
    longer
}

pub(super) fn make_up(item: &mut PoItem) {
    let made_up = |source: &String| match source.replace("%s", "").contains(char::is_alphabetic) {
        _ if item.msgctxt.as_deref() == Some(ANSWER) => lengthened(source),
        true => format!("«{}»", Template::new(source).reworded(lengthened)),
        false => source.clone(),
    };
    item.msgstr = match &item.msgid_plural {
        Some(many) => MsgStr::Plural(vec![made_up(&item.msgid), made_up(many)]),
        None => MsgStr::Singular(made_up(&item.msgid)),
    };
    item.flags.clear();
}
