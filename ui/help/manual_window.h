#pragma once

#include <QWidget>

class QTreeWidget;

namespace atomarium {

class ManualPage;

/// The manual, with its contents and a search. It needs no network.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Brings up the one manual of `owner`, at `page` or else where it was left.
    static void showFor(QWidget* owner, const QString& page = {});

private:
    explicit ManualWindow(QWidget* owner);

    void listPage(const QString& page);
    /// Leaves the sections that have every word of `typed`.
    void narrow(const QString& typed);
    void markPlace(const QUrl& address);

    QTreeWidget* contents_;
    ManualPage* page_;
};

} // namespace atomarium
