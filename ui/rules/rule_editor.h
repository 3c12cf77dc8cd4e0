#pragma once

#include "ui/document/document.h"

#include <QVBoxLayout>
#include <QWidget>

namespace atomarium {

/// Shows the editor that suits the scene's law: the repulsion circle for a law with charges, and
/// else its force curve and matrices.
class RuleEditor : public QWidget {
    Q_OBJECT

public:
    explicit RuleEditor(Document& document, QWidget* parent = nullptr);

private:
    void followLaw();

    Document& document_;
    const Law* law_ = nullptr;
    QWidget* editor_ = nullptr;
};

} // namespace atomarium
