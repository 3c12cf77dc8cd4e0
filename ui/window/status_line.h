#pragma once

#include "ui/document/document.h"

#include <QLabel>
#include <QProgressBar>
#include <QStatusBar>

namespace atomarium {

/// The current tool's hint, and the run's figures.
class StatusLine : public QStatusBar {
    Q_OBJECT

public:
    explicit StatusLine(Document& document, QWidget* parent = nullptr);

    void setHint(const QString& hint) { hint_->setText(hint); }
    /// Shows a moving bar beside the text, until the text is empty.
    void setActivity(const QString& activity);

private:
    QLabel* addFigure(const char* id, const QString& widest);

    QLabel* hint_;
    QLabel* activity_;
    QProgressBar* progress_ = new QProgressBar;
};

} // namespace atomarium
