#include "ui/widgets/notes_text.h"

#include <QRegularExpression>

namespace atomarium {
namespace {

struct NotesLine {
    enum class Role : uint8_t { Text, Blank, Heading, Bullet, Numbered };

    Role role = Role::Text;
    QString text;
    /// A heading's level, or an entry's number.
    int number = 0;
};

NotesLine notesLineOf(const QString& line) {
    static const QRegularExpression start(R"(^(?:(#{1,3})| *([-*])| *(\d{1,3})\.) +(?=\S))");
    const QRegularExpressionMatch match = start.match(line);
    const QString rest = line.mid(std::max<qsizetype>(0, match.capturedEnd()));
    if (!match.hasMatch()) {
        return {line.trimmed().isEmpty() ? NotesLine::Role::Blank : NotesLine::Role::Text, line};
    }
    if (match.hasCaptured(1)) {
        return {NotesLine::Role::Heading, rest, static_cast<int>(match.capturedLength(1))};
    }
    return {match.hasCaptured(2) ? NotesLine::Role::Bullet : NotesLine::Role::Numbered, rest,
            match.captured(3).toInt()};
}

/// Stars count only at the edges of words, so that a formula such as 4*eps*(q - 1) keeps its own.
QString withEmphasis(QString text, const QString& strong, const QString& stressed) {
    const auto between = [](const char* stars) {
        return QRegularExpression(
            QString(R"((?<![\w*)])%1(?=[^\s*])([^*]*[^\s*])%1(?![\w*(]))").arg(stars));
    };
    static const QRegularExpression twoStars = between(R"(\*\*)");
    static const QRegularExpression oneStar = between(R"(\*)");
    return text.replace(twoStars, strong).replace(oneStar, stressed);
}

QString withoutEmphasis(const QString& text) {
    return withEmphasis(text, R"(\1)", R"(\1)");
}

std::vector<NotesLine> linesOfNotes(QString notes) {
    std::vector<NotesLine> lines;
    std::ranges::transform(notes.remove('\r').split('\n'), std::back_inserter(lines), notesLineOf);
    return lines;
}

bool hasMarks(const std::vector<NotesLine>& lines) {
    return std::ranges::any_of(lines, [](const NotesLine& line) {
        return line.role > NotesLine::Role::Blank || withoutEmphasis(line.text) != line.text;
    });
}

/// Of lines that all have the same role.
QString notesBlockAsHtml(std::span<const NotesLine> lines, bool isFirst) {
    QStringList texts;
    for (const NotesLine& line : lines) {
        texts += withEmphasis(line.text.toHtmlEscaped(), R"(<b>\1</b>)", R"(<i>\1</i>)");
    }
    const NotesLine& first = lines.front();
    const QString above = isFirst ? "0" : "8";
    switch (first.role) {
    case NotesLine::Role::Blank:
        return {};
    case NotesLine::Role::Text:
        return R"(<p style="margin: )" + above + R"(px 0 0 0">)" + texts.join("<br>") + "</p>";
    case NotesLine::Role::Heading:
        return R"(<p style="margin: )" + (isFirst ? above : "12") + R"(px 0 0 0"><b>)" +
               (first.number == 1 ? "<big>" + texts.first() + "</big>" : texts.first()) +
               "</b></p>";
    case NotesLine::Role::Bullet:
    case NotesLine::Role::Numbered:
        break;
    }
    // A table, because Qt indents a list by a fixed width that is too much for a narrow panel.
    QString table = R"(<table cellspacing="0" style="margin-top: 2px">)";
    for (qsizetype i = 0; i < texts.size(); ++i) {
        const QString mark =
            first.role == NotesLine::Role::Bullet ? "•" : QString::number(first.number + i) + '.';
        table += R"(<tr><td align="right" style="padding: 3px 6px 0 2px; white-space: nowrap">)" +
                 mark + R"(</td><td style="padding-top: 3px">)" + texts[i] + "</td></tr>";
    }
    return table + "</table>";
}

} // namespace

std::optional<QString> notesAsHtml(const QString& notes) {
    const std::vector<NotesLine> lines = linesOfNotes(notes);
    if (!hasMarks(lines)) {
        return std::nullopt;
    }
    QString html;
    for (auto begin = lines.begin(); begin != lines.end();) {
        const auto end = std::find_if(begin + 1, lines.end(), [&](const NotesLine& line) {
            return line.role != begin->role || line.role == NotesLine::Role::Heading;
        });
        html += notesBlockAsHtml({begin, end}, html.isEmpty());
        begin = end;
    }
    return html;
}

void showNotesOn(QLabel& label, const QString& notes) {
    const std::optional<QString> html = notesAsHtml(notes);
    // Plain text must never be on the label while that takes it for HTML.
    if (html && label.textFormat() != Qt::RichText) {
        label.clear();
    }
    label.setTextFormat(html ? Qt::RichText : Qt::PlainText);
    label.setText(html.value_or(notes));
}

QString summaryOfNotes(const QString& notes) {
    const std::vector<NotesLine> lines = linesOfNotes(notes);
    if (!hasMarks(lines)) {
        return notes;
    }
    const auto text = std::ranges::find(lines, NotesLine::Role::Text, &NotesLine::role);
    return withoutEmphasis((text == lines.end() ? lines.front() : *text).text);
}

} // namespace atomarium
