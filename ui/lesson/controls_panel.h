#pragma once

#include "ui/document/document.h"

#include <QMenu>

namespace atomarium {

/// Where a teacher tries, labels, orders and unpins the scene's controls.
class ControlsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ControlsPanel(Document& document, QWidget* parent = nullptr);

signals:
    /// A parameter has been pinned, so the panel should be on show.
    void wanted();
    void lessonWanted();

private:
    void listParameters(QMenu* menu);
    QWidget* makeTeachersPart(size_t control);
    void moveControl(size_t control, int by);

    Document& document_;
    size_t count_ = 0;
};

} // namespace atomarium
