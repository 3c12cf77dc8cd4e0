#include "ui/window/new_scene_dialog.h"

#include "ui/widgets/controls.h"

#include <QDialogButtonBox>
#include <QPushButton>
#include <QRadioButton>
#include <QVBoxLayout>

namespace atomarium {

NewSceneDialog::NewSceneDialog(const Law& suggested, QWidget* parent) : QDialog(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("New Scene"));
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(headingLabel(tr("How should the atoms act on each other?")));
    for (const Law* law : allLaws()) {
        auto* option = new QRadioButton(qt(law->label));
        option->setObjectName(qt(law->name));
        option->setChecked(law == &suggested);
        QLabel* summary = quietLabel(qt(law->summary));
        summary->setContentsMargins(22, 0, 0, 4);
        summary->setFixedWidth(420);
        column->addWidget(option);
        column->addWidget(summary);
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

} // namespace atomarium
