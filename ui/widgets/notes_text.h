#pragma once

#include <QLabel>

#include <optional>

namespace atomarium {

// Notes know a small part of Markdown: headings, lists and emphasis. Unlike there, a line break
// stays one, and links, pictures and tags stay the text that they are. So plain notes look as they
// were typed, and no notes can load anything.

/// Nothing for notes without any such marks.
std::optional<QString> notesAsHtml(const QString& notes);
void showNotesOn(QLabel& label, const QString& notes);
/// Plain notes as they are, and of others the first paragraph without its marks.
QString summaryOfNotes(const QString& notes);

} // namespace atomarium
