#include "ui/window/new_scene_dialog.h"

#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

#include <QGridLayout>

namespace atomarium {

NewSceneDialog::NewSceneDialog(const Law& suggested, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Scene"));
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(headingLabel(tr("How should the atoms act on each other?")));
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(20);
    grid->setVerticalSpacing(0);
    column->addLayout(grid);
    const auto perColumn = static_cast<int>(allLaws().size() + 1) / 2;
    for (int place = 0; const Law* law : allLaws()) {
        auto* option = new QRadioButton(qt(law->label));
        option->setObjectName(qt(law->name));
        option->setChecked(law == &suggested);
        QLabel* summary = quietLabel(qt(law->summary));
        summary->setContentsMargins(22, 0, 0, 8);
        summary->setAlignment(Qt::AlignTop);
        summary->setFixedWidth(26 * fontMetrics().height());
        grid->addWidget(option, place % perColumn * 2, place / perColumn);
        grid->addWidget(summary, place % perColumn * 2 + 1, place / perColumn);
        ++place;
        connect(this, &QDialog::accepted, this, [this, option, law] {
            if (option->isChecked()) {
                emit chosen(law);
            }
        });
        if (law == &suggested) {
            option->setFocus();
        }
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setText(tr("Create"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    column->addWidget(buttons);
}

void NewSceneDialog::askAboutFile(const QString& name) {
    setWindowTitle(tr("Choose a Law"));
    findChild<QLabel*>()->setText(
        tr("%1 names no law. How should its atoms act on each other?").arg(name));
    findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->setText(tr("Open"));
}

} // namespace atomarium
