#include "ui/gallery/gallery_dialog.h"

#include "ui/gallery/example_grid.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QScreen>

namespace atomarium {

GalleryDialog::GalleryDialog(QWidget* parent)
    : QDialog(parent), search_(searchField(tr("Search by name, author or topic"))),
      grid_(new ExampleGrid), picture_(new QLabel), title_(headingLabel({})), credit_(quietLabel()),
      notes_(quietLabel()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Examples"));
    auto* browser = new QVBoxLayout;
    browser->addWidget(search_);
    browser->addWidget(grid_);
    auto* row = new QHBoxLayout(this);
    row->setSpacing(12);
    row->addLayout(browser, 1);
    row->addWidget(makeDetails());
    resize(QSize(1120, 720).boundedTo(screen()->availableSize() - QSize(40, 60)));

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& typed) {
        grid_->narrow(typed);
        showDetails();
    });
    connect(grid_, &QListWidget::currentRowChanged, this, &GalleryDialog::showDetails);
    connect(grid_, &QListWidget::doubleClicked, this, &GalleryDialog::openChosen);
    grid_->narrow({});
    search_->setFocus();
}

void GalleryDialog::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Down && search_->hasFocus()) {
        grid_->setFocus();
    } else if (event->matches(QKeySequence::Find)) {
        search_->setFocus();
        search_->selectAll();
    } else {
        QDialog::keyPressEvent(event);
    }
}

QWidget* GalleryDialog::makeDetails() {
    constexpr QSize pictureSize(288, 180);
    picture_->setFixedSize(pictureSize);
    picture_->setScaledContents(true);
    title_->setWordWrap(true);
    title_->setObjectName("title");
    credit_->setObjectName("credit");
    notes_->setObjectName("notes");
    notes_->setForegroundRole(QPalette::WindowText);
    notes_->setAlignment(Qt::AlignTop);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    open_ = buttons->addButton(tr("&Open and Run"), QDialogButtonBox::AcceptRole);
    open_->setObjectName("open-example");
    connect(buttons, &QDialogButtonBox::accepted, this, &GalleryDialog::openChosen);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* details = new QWidget;
    details->setFixedWidth(pictureSize.width());
    auto* column = new QVBoxLayout(details);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(picture_);
    column->addWidget(title_);
    column->addWidget(credit_);
    column->addWidget(notes_, 1);
    column->addWidget(buttons);
    return details;
}

void GalleryDialog::showDetails() {
    const auto [group, example] = grid_->chosen();
    open_->setEnabled(example != nullptr);
    picture_->setPixmap(example ? QPixmap(thumbnailOf(*example)) : QPixmap());
    title_->setText(example ? example->title : tr("No example has these words."));
    credit_->setText(example ? group->title + '\n' + group->credit : QString());
    notes_->setText(example ? example->notes : QString());
}

void GalleryDialog::openChosen() {
    if (const Example* example = grid_->chosen().example) {
        accept();
        emit chosen(sourceOf(*example));
    }
}

} // namespace atomarium
