#include "ui/widgets/notice_bar.h"

#include "ui/render/inks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "ui/widgets/notes_text.h"

#include <QPainter>

namespace atomarium {

NoticeBar::NoticeBar(QWidget* parent) : QFrame(parent) {
    label_->setTextFormat(Qt::PlainText);
    label_->setWordWrap(true);
    label_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label_->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(34, 4, 4, 4);
    row->addWidget(label_, 1);
    row->addLayout(choices_);
    row->addWidget(iconButton("close-notice", "close", tr("Close this message"), [this] {
        hide();
        emit dismissed();
    }));
    setCursor(Qt::ArrowCursor);
    setAttribute(Qt::WA_NoMousePropagation);
    hide();
}

void NoticeBar::announce(Tone tone, const QString& text, const QList<Choice>& choices) {
    constexpr qsizetype longest = 700;
    tone_ = tone;
    text_ = text.size() > longest && !isPage_ ? text.left(longest) + "…" : text;
    isPage_ ? showNotesOn(*label_, text_) : label_->setText(text_);
    while (const QLayoutItem* item = choices_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (const Choice& choice : choices) {
        auto* button = new QToolButton;
        button->setObjectName(choice.id);
        button->setText(choice.text);
        connect(button, &QToolButton::clicked, this, [this, run = choice.run] {
            hide();
            run();
        });
        choices_->addWidget(button);
    }
    setVisible(!text.isEmpty());
    update();
    emit announced();
}

void NoticeBar::becomePage() {
    isPage_ = true;
    label_->setAlignment(Qt::AlignTop);
    layout()->setContentsMargins(4, 3, 0, 2);
    layout()->setSpacing(0);
    layout()->setAlignment(findChild<QWidget*>("close-notice"), Qt::AlignTop);
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    if (isPage_) {
        return;
    }
    const std::array<QColor, 3> hues{palette().color(QPalette::Highlight), "#e69f00", "#e5484d"};
    const QColor& hue = hues[static_cast<size_t>(tone_)];
    QPainter painter(this);
    painter.fillRect(
        rect(), blend(palette().color(QPalette::Window), hue, tone_ == Tone::Note ? 0.14 : 0.28));
    painter.fillRect(0, 0, 3, height(), hue);
    themedIcon(tone_ == Tone::Note ? "note" : "warning")
        .paint(&painter, 10, height() / 2 - 9, 18, 18);
}

} // namespace atomarium
