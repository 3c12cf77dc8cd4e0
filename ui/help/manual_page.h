#pragma once

#include <QTextBrowser>

namespace atomarium {

/// Shows the manual's Markdown pages from the program's resources.
class ManualPage : public QTextBrowser {
    Q_OBJECT

public:
    explicit ManualPage(QWidget* parent = nullptr);

    /// `page` is a name in docs, such as "window.md", and may end in "#" and an anchor.
    static QUrl addressOf(const QString& page);
    /// The anchor that GitHub gives a heading, so that links work both there and here.
    static QString anchorOf(const QString& heading);

    QVariant loadResource(int type, const QUrl& name) override;

private:
    void typeset(const QUrl& address);
};

} // namespace atomarium
