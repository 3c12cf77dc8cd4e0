#pragma once

#include "engine/scene/law.h"

#include <QDialog>

namespace atomarium {

/// Asks which law a new scene should have.
class NewSceneDialog : public QDialog {
    Q_OBJECT

public:
    NewSceneDialog(const Law& suggested, QWidget* parent);

    /// Words it for a file that has atoms and no law.
    void askAboutFile(const QString& name);

signals:
    void chosen(const atomarium::Law* law);
};

} // namespace atomarium
