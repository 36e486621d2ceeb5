//! A pack's README: headings, paragraphs, lists, tables and code. It is only ever text, and nothing in it is followed.

use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{FontId, Ui};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use crate::theme;

/// Bytes of it that are shown.
const LONGEST: usize = 60_000;

pub fn show(ui: &mut Ui, text: &str) {
    let (mut job, mut row) = (LayoutJob::default(), Vec::new());
    let mut font = theme::regular(13.0);
    let mut color = theme::TEXT;
    for event in Parser::new_ext(&text[..text.floor_char_boundary(LONGEST)], Options::ENABLE_TABLES) {
        let mut add =
            |words: &str, font: &FontId, color| job.append(words, 0.0, TextFormat::simple(font.clone(), color));
        match event {
            Event::Text(words) | Event::Html(words) | Event::InlineHtml(words) => add(&words, &font, color),
            Event::Code(words) => add(&words, &FontId::monospace(12.0), theme::GOLD),
            Event::SoftBreak => add(" ", &font, color),
            Event::HardBreak => add("\n", &font, color),
            Event::Start(Tag::Item) => add("•  ", &font, theme::GOLD),
            Event::Start(Tag::Heading { level, .. }) => font = theme::bold(21.0 - 2.0 * (level as u8).min(4) as f32),
            Event::Start(Tag::Strong | Tag::TableHead) => font = theme::bold(font.size),
            Event::Start(Tag::CodeBlock(_)) => {
                font = FontId::monospace(12.0);
                color = theme::MUTED;
            }
            Event::End(TagEnd::Strong) => font = theme::regular(font.size),
            Event::End(TagEnd::TableCell) => row.push(std::mem::take(&mut job)),
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                let cells = std::mem::take(&mut row);
                ui.columns(cells.len().max(1), |columns| {
                    for (ui, cell) in columns.iter_mut().zip(cells) {
                        ui.vertical(|ui| ui.label(cell));
                    }
                });
                font = theme::regular(13.0);
            }
            Event::Start(Tag::List(_))
            | Event::End(
                TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::CodeBlock | TagEnd::HtmlBlock,
            ) => {
                if !job.is_empty() {
                    ui.label(std::mem::take(&mut job));
                }
                font = theme::regular(13.0);
                color = theme::TEXT;
            }
            _ => {}
        }
    }
}
