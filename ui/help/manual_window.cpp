#include "ui/help/manual_window.h"

#include "ui/document/scene_source.h"
#include "ui/help/manual_page.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDir>
#include <QLineEdit>
#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTreeWidget>

namespace atomarium {
namespace {

constexpr int sectionAddressRole = Qt::UserRole;
constexpr int sectionTextRole = Qt::UserRole + 1;

/// Those for a newcomer come first, and the rest by name.
QStringList manualPages() {
    QStringList pages{"window.md",      "tutorial-molecule.md", "tutorial-crystal.md",
                      "experiments.md", "living-worlds.md",     "discovery.md",
                      "film.md",        "laboratory.md",        "matter.md",
                      "units.md",       "lessons.md",           "laws.md",
                      "formulas.md",    "molecules.md",         "reactions.md",
                      "apparatus.md",   "parameters.md",        "command-line.md",
                      "python.md",      "scene-format.md",      "formats.md",
                      "lammps.md"};
    pages += QDir(":/docs").entryList({"*.md"}, QDir::Files, QDir::Name);
    pages.removeDuplicates();
    return pages;
}

/// Leaves the sections that have every word, and those that lead to one. Returns whether any is
/// left.
bool narrowSection(QTreeWidgetItem* section, const QStringList& words) {
    bool found = hasEveryWord(section->data(0, sectionTextRole).toString(), words);
    for (int i = 0; i < section->childCount(); ++i) {
        found = narrowSection(section->child(i), words) || found;
    }
    section->setHidden(!found);
    section->setExpanded(!words.isEmpty());
    return found;
}

} // namespace

void ManualWindow::showFor(QWidget* owner, const QString& page) {
    auto* manual = owner->findChild<ManualWindow*>();
    if (!manual) {
        manual = new ManualWindow(owner);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
    if (!page.isEmpty() || manual->page_->source().isEmpty()) {
        manual->page_->setSource(ManualPage::addressOf(page.isEmpty() ? manualPages()[0] : page));
    }
}

ManualWindow::ManualWindow(QWidget* owner)
    : QWidget(owner, Qt::Window), contents_(new QTreeWidget), page_(new ManualPage) {
    setWindowTitle(tr("Atomarium Manual"));
    QLineEdit* search = searchField(tr("Search the manual"));
    QToolButton* back =
        iconButton("back", "left", tr("Back (Alt+Left)"), [this] { page_->backward(); });
    QToolButton* forward =
        iconButton("forward", "right", tr("Forward (Alt+Right)"), [this] { page_->forward(); });
    back->setShortcut(Qt::ALT | Qt::Key_Left);
    forward->setShortcut(Qt::ALT | Qt::Key_Right);
    back->setEnabled(false);
    forward->setEnabled(false);
    contents_->setAccessibleName(tr("Contents"));
    contents_->setHeaderHidden(true);
    contents_->setFixedWidth(16 * fontMetrics().height());
    for (const QString& page : manualPages()) {
        listPage(page);
    }

    auto* top = new QHBoxLayout;
    top->setSpacing(2);
    top->addWidget(back);
    top->addWidget(forward);
    top->addWidget(search);
    auto* side = new QVBoxLayout;
    side->addLayout(top);
    side->addWidget(contents_);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(6, 6, 6, 6);
    row->addLayout(side);
    row->addWidget(page_, 1);
    resize(QSize(1060, 760).boundedTo(screen()->availableSize() - QSize(40, 60)));

    connect(page_, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(page_, &QTextBrowser::forwardAvailable, forward, &QWidget::setEnabled);
    connect(page_, &QTextBrowser::sourceChanged, this, &ManualWindow::markPlace);
    connect(search, &QLineEdit::textChanged, this, &ManualWindow::narrow);
    connect(contents_, &QTreeWidget::currentItemChanged, this, [this](QTreeWidgetItem* item) {
        if (item) {
            page_->setSource(item->data(0, sectionAddressRole).toUrl());
        }
    });
    new QShortcut(QKeySequence::Find, this, search, [search] {
        search->setFocus();
        search->selectAll();
    });
    for (const QKeySequence::StandardKey keys : {QKeySequence::Close, QKeySequence::Cancel}) {
        new QShortcut(keys, this, this, &QWidget::close);
    }
    page_->setFocus();
}

void ManualWindow::listPage(const QString& page) {
    QTextDocument text;
    text.setMarkdown(qt(readResource(":/docs/" + page)));
    auto* chapter = new QTreeWidgetItem(contents_, {text.begin().text()});
    chapter->setData(0, sectionAddressRole, ManualPage::addressOf(page));
    QTreeWidgetItem* section = chapter;
    QTreeWidgetItem* mainSection = chapter;
    QString words;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        if (const int level = block.blockFormat().headingLevel(); level >= 2) {
            section->setData(0, sectionTextRole, std::exchange(words, {}));
            section = new QTreeWidgetItem(level == 2 ? chapter : mainSection, {block.text()});
            mainSection = level == 2 ? section : mainSection;
            section->setData(
                0, sectionAddressRole,
                ManualPage::addressOf(page + '#' + ManualPage::anchorOf(block.text())));
        }
        words += block.text() + '\n';
    }
    section->setData(0, sectionTextRole, words);
}

void ManualWindow::narrow(const QString& typed) {
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
    const QSignalBlocker quiet(contents_);
    for (int row = 0; row < contents_->topLevelItemCount(); ++row) {
        narrowSection(contents_->topLevelItem(row), words);
    }
}

void ManualWindow::markPlace(const QUrl& address) {
    const QSignalBlocker quiet(contents_);
    for (QTreeWidgetItemIterator item(contents_); *item; ++item) {
        const QUrl own = (*item)->data(0, sectionAddressRole).toUrl();
        if (own == address || own == address.adjusted(QUrl::RemoveFragment)) {
            contents_->setCurrentItem(*item);
            (*item)->setExpanded(true);
        }
    }
}

} // namespace atomarium
