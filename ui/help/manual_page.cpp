#include "ui/help/manual_page.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace atomarium {
namespace {

constexpr int widestManualImage = 720;

/// A grey that shows on both themes.
QColor manualGrey(int alpha) {
    return {128, 134, 146, alpha};
}

void typesetTable(QTextTable& table) {
    QTextTableFormat format = table.format();
    format.setBorder(1);
    format.setBorderCollapse(true);
    format.setBorderBrush(manualGrey(110));
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    for (int column = 0; column < table.columns(); ++column) {
        QTextTableCell cell = table.cellAt(0, column);
        QTextCharFormat head = cell.format();
        head.setBackground(manualGrey(40));
        cell.setFormat(head);
    }
}

void typesetBlock(const QTextBlock& block) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.position() == 0 ? 0 : 18);
        format.setBottomMargin(6);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({ManualPage::anchorOf(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        format.setBackground(manualGrey(40));
        format.setNonBreakableLines(false);
    }
    cursor.setBlockFormat(format);
}

} // namespace

ManualPage::ManualPage(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Page of the manual"));
    setOpenExternalLinks(true);
    setFrameShape(NoFrame);
    document()->setDocumentMargin(16);
    document()->setIndentWidth(24);
    connect(this, &QTextBrowser::sourceChanged, this, &ManualPage::typeset);
}

QUrl ManualPage::addressOf(const QString& page) {
    return {"qrc:/docs/" + page};
}

QString ManualPage::anchorOf(const QString& heading) {
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    if (type != QTextDocument::ImageResource) {
        return QTextBrowser::loadResource(type, name);
    }
    // The browser would show a screenshot too wide, and cannot shrink one smoothly.
    QImage image = QImage::fromData(QTextBrowser::loadResource(type, name).toByteArray());
    if (image.width() > widestManualImage) {
        image = image.scaledToWidth(qRound(widestManualImage * devicePixelRatio()),
                                    Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
    }
    return image;
}

void ManualPage::typeset(const QUrl& address) {
    QTextCursor whole(document());
    whole.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        typesetBlock(block);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            typesetTable(*table);
        }
    }
    whole.endEditBlock();
    scrollToAnchor(address.fragment());
}

} // namespace atomarium
