//! Finds the text in a pack's Lua, and the sentences that it glues together.

use std::sync::Arc;

use delvekit_game::language::NAME;
use delvekit_game::pack::{Pack, Source};
use full_moon::LuaVersion;
use full_moon::tokenizer::{Lexer, LexerResult, StringLiteralQuoteType, TokenType};

use super::{Gathered, is_prose};

/// The comment that says of a line, or as the first of a file, that its strings are not for players.
const NO_TEXT: &str = "-- no text";
/// Nothing that these are given is shown to a player.
const SILENT_CALLS: [&str; 11] =
    ["error", "assert", "require", "print", "hook", "find", "match", "gmatch", "gsub", "remember", "recall"];
const SILENT_KEYS: [&str; 6] = ["id", "key", "keywords", "icon", "tags", "option"];
/// The longest line of code that is quoted to a translator.
const MOST_QUOTED: usize = 200;

#[derive(PartialEq)]
enum Token {
    Text(String),
    /// A name, a keyword or a sign.
    Word(String),
}

/// A bracket that is still open.
struct Bracket {
    /// What is being called, if it is a call's.
    called: String,
    /// What the whole is given to, as in `key = …`.
    key: String,
    is_an_index: bool,
    commas: usize,
}

fn unescaped(written: &str) -> String {
    let (mut text, mut letters) = (String::new(), written.chars().peekable());
    while let Some(letter) = letters.next() {
        match letters.next_if(|_| letter == '\\') {
            Some('n') => text.push('\n'),
            Some('t') => text.push('\t'),
            Some('z') => while letters.next_if(|space| space.is_whitespace()).is_some() {},
            Some('u') => {
                let digits: String = letters.by_ref().skip(1).take_while(|digit| *digit != '}').collect();
                text.extend(u32::from_str_radix(&digits, 16).ok().and_then(char::from_u32));
            }
            escaped => text.push(escaped.unwrap_or(letter)),
        }
    }
    text
}

/// Each with its line. Strings that are only joined to each other are one.
fn tokens(text: &str) -> Vec<(u32, Token)> {
    let LexerResult::Ok(lexed) = Lexer::new(text, LuaVersion::lua53()).collect() else { return Vec::new() };
    let mut tokens: Vec<(u32, Token)> = Vec::new();
    for token in lexed.iter().filter(|token| !token.token_type().is_trivia()) {
        let line = token.start_position().line() as u32;
        let TokenType::StringLiteral { literal, quote_type, .. } = token.token_type() else {
            tokens.push((line, Token::Word(token.to_string())));
            continue;
        };
        let text = match quote_type {
            StringLiteralQuoteType::Brackets => literal.replace('\r', "").trim_start_matches('\n').to_owned(),
            _ => unescaped(literal),
        };
        match &mut tokens[..] {
            [.., (_, Token::Word(before)), (_, Token::Text(start)), (_, Token::Word(sign))]
                if sign == ".." && !["==", "~="].contains(&&**before) =>
            {
                *start += &text;
                tokens.pop();
            }
            _ => tokens.push((line, Token::Text(text))),
        }
    }
    tokens
}

pub(super) fn gather(pack: &Pack, gathered: &mut Gathered) {
    let is_script = |path: &&str| path.ends_with(".lua") && !path.starts_with("tests/");
    for source in pack.files.paths().filter(is_script).filter_map(|path| pack.files.source(pack.id, path).ok()) {
        if !source.text.starts_with(NO_TEXT) {
            gather_file(&source, gathered);
        }
    }
}

fn gather_file(source: &Arc<Source>, gathered: &mut Gathered) {
    let (tokens, lines): (_, Vec<&str>) = (tokens(&source.text), source.text.lines().collect());
    let (mut open, mut glued_on) = (Vec::<Bracket>::new(), 0);
    for (place, (line, token)) in tokens.iter().enumerate() {
        let near = |offset: isize| match place.checked_add_signed(offset).and_then(|place| tokens.get(place)) {
            Some((_, Token::Word(word))) => word.as_str(),
            _ => "",
        };
        let key = if near(-1) == "=" { near(-2) } else { "" };
        let text = match token {
            Token::Text(text) => text,
            Token::Word(sign) => {
                match sign.as_str() {
                    "(" | "{" | "[" => {
                        let owner = if ["game", "rules"].contains(&near(-3)) {
                            format!("{}.", near(-3))
                        } else {
                            String::new()
                        };
                        let is_a_call = sign == "(" && near(-1).starts_with(char::is_alphabetic);
                        let called = if is_a_call { owner + near(-1) } else { String::new() };
                        open.push(Bracket { called, key: key.to_owned(), is_an_index: sign == "[", commas: 0 });
                    }
                    ")" | "}" | "]" => drop(open.pop()),
                    "," => open.last_mut().into_iter().for_each(|bracket| bracket.commas += 1),
                    _ => {}
                }
                continue;
            }
        };
        let code = lines.get(*line as usize - 1).map_or("", |code| code.trim());
        let is_silent = |bracket: &Bracket| {
            bracket.is_an_index
                || SILENT_KEYS.contains(&&*bracket.key)
                || SILENT_CALLS.contains(&bracket.called.rsplit('.').next().unwrap_or_default())
        };
        let is_compared = [near(-1), near(1)].iter().any(|sign| ["==", "~="].contains(sign));
        if is_compared || SILENT_KEYS.contains(&key) || code.ends_with(NO_TEXT) || open.iter().any(is_silent) {
            continue;
        }
        let argument = open.last().map(|bracket| (bracket.called.as_str(), bracket.commas));
        let is_formatted = argument == Some(("format", 0)) || near(1) == ")" && near(3) == "format";
        if is_formatted || near(-1) == ".." || near(1) == ".." {
            let beside = |field| near(-1) == ".." && near(-2) == field || near(1) == ".." && near(4) == field;
            let has_words = text.split('%').enumerate().any(|(nth, part)| {
                let part = if nth == 0 {
                    part
                } else {
                    part.trim_start_matches(|it: char| !it.is_alphabetic()).get(1..).unwrap_or(part)
                };
                part.contains(char::is_alphabetic)
            });
            if text.contains(' ') && (has_words || beside("name")) && !beside("id") && glued_on != *line {
                let advice = "write the whole sentence with blanks, as in `game.text(\"%s is hiding\", foe)`";
                let cause = format!("this text is glued together, so it cannot be translated; {advice}");
                gathered.warnings.push(source.at(*line).problem(cause).warning());
                glued_on = *line;
            }
            continue;
        }
        let is_a_template = matches!(argument, Some(("game.text", 0) | ("game.list" | "game.report", 1)));
        let is_only_a_blank = text.len() == 2 && text.starts_with('%');
        if is_prose(text) || !is_only_a_blank && (is_a_template || ["label", "title", "text"].contains(&key)) {
            let called = open.iter().rev().map(|bracket| &bracket.called).find(|called| !called.is_empty());
            let about = match called {
                Some(called) if !key.is_empty() && !text.contains('%') => format!("The `{key}` in `{called}`"),
                _ => code.chars().take(MOST_QUOTED).collect(),
            };
            gathered.add((key == "name").then_some(NAME), text, &source.at(*line), about);
        }
    }
}
